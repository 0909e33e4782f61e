import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { onTestFinished } from "vitest";

/** A request whose body the test writes, and whose answer nobody reads until the test does. */
export function rawRequest(url: string, method = "POST", headers: Record<string, string | number> = {}) {
  const sent = request(url, { method, agent: false, headers: { "content-type": "application/json", ...headers } });
  sent.on("error", () => {});
  onTestFinished(() => void sent.destroy());
  const response = once(sent, "response").then(([message]) => message as IncomingMessage);
  response.catch(() => {});
  return { sent, response };
}

export function unreadAnswer(url: string, query: string, accept = "*/*") {
  const { sent, response } = rawRequest(url, "POST", { accept });
  sent.end(JSON.stringify({ query }));
  return response;
}
