import { Readable } from "node:stream";
import type { Services } from "../../documents/services.ts";
import { once } from "../../model/once.ts";
import type { Route } from "../route.ts";

/** A call has a few short arguments. */
const MAX_BODY_BYTES = 64 * 1024;

/** MCP over HTTP. The SDK takes only JSON, which no foreign page can send unasked. It is loaded on first use. */
export function mcpRoute(services: Services): Route {
  const handler = once(async () => {
    const [{ createMcpHandler }, { createMcpServer }] = await Promise.all([
      import("@modelcontextprotocol/server"),
      import("../mcp/create-mcp-server.ts"),
    ]);
    // No tool changes, so there is nothing to listen for.
    return createMcpHandler(() => createMcpServer(services), {
      maxRequestBodySize: MAX_BODY_BYTES,
      maxSubscriptions: 0,
    });
  });
  return ({ request, path }) =>
    path === "/mcp" ? handler().then((each) => each.fetch(asStandard(request))) : undefined;
}

/** Yoga's Request is a look-alike, which the SDK cannot copy. */
function asStandard({ url, method, headers, body, signal }: Request): Request {
  const stream = method === "POST" && body ? Readable.from(body) : null;
  return new Request(url, { method, headers: [...headers], body: stream, signal, duplex: "half" } as RequestInit);
}
