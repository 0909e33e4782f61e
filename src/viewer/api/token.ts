import { askSecret } from "../ui/dialogs.tsx";

const TOKEN_KEY = "quire-token";
const UNAUTHORIZED = 401;
/** `fetch` throws on a header with other letters. */
const SENDABLE = /^[ -~]+$/;
const plainFetch = fetch;

export class TokenNeeded extends Error {}

/** Shared by all the requests that were refused together, so that the user is asked once. */
let asking: Promise<void> | undefined;

/** A `fetch` that asks for the server's token when it wants one, and keeps it for the life of the browser's tab. */
export async function fetchWithToken(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const token = sessionStorage.getItem(TOKEN_KEY);
  const response = await send(url, init, token);
  if (response.status !== UNAUTHORIZED) return response;
  if (sessionStorage.getItem(TOKEN_KEY) === token) {
    asking ??= askForToken().finally(() => {
      asking = undefined;
    });
    await asking;
  }
  return fetchWithToken(url, init);
}

async function askForToken(): Promise<void> {
  let reason = "This server needs a token.";
  for (;;) {
    const token = (await askSecret("Access token", reason))?.trim();
    if (token === undefined) throw new TokenNeeded("This server needs a token.");
    if (!SENDABLE.test(token))
      reason = "That token is wrong: it has a letter outside ASCII. Check your keyboard layout.";
    else if (await isRefused(token)) reason = "That token is wrong. Try again.";
    else return sessionStorage.setItem(TOKEN_KEY, token);
  }
}

async function isRefused(token: string): Promise<boolean> {
  const probe = { method: "POST", headers: { "content-type": "application/json" }, body: '{"query":"{__typename}"}' };
  return (await send("graphql", probe, token)).status === UNAUTHORIZED;
}

function send(url: RequestInfo | URL, init: RequestInit | undefined, token: string | null): Promise<Response> {
  const headers = new Headers(init?.headers);
  if (token && SENDABLE.test(token)) headers.set("authorization", `Bearer ${token}`);
  return plainFetch(url, { ...init, headers });
}
