import { createHash, timingSafeEqual } from "node:crypto";
import { type Route, refusal } from "../route.ts";

const UNAUTHORIZED = 401;

export function tokenGuard(token: string | undefined): Route {
  if (token === undefined) return () => undefined;
  const expected = digest(token);
  return ({ request, fetchAPI }) => {
    const given = /^Bearer +(.+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
    if (given && timingSafeEqual(digest(given), expected)) return undefined;
    const message = "Send the server's token in the header `Authorization: Bearer TOKEN`.";
    return refusal(fetchAPI, { code: "FORBIDDEN", message }, UNAUTHORIZED, { "www-authenticate": "Bearer" });
  };
}

/** Of equal length whatever the token, as a comparison in constant time needs. */
function digest(token: string): Buffer {
  return createHash("sha256").update(token).digest();
}
