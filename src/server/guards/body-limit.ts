import type { Plugin } from "graphql-yoga";
import { toGraphQLError } from "../../graphql/guard-resolvers.ts";
import { citeLimit, type Limits, limitExceeded } from "../../model/limits.ts";
import { QuireError } from "../../model/problem.ts";

const BASE64_GROWTH = 4 / 3;
/** For the query, and the lines that base64 may be wrapped in. */
const SLACK_BYTES = 4 * 1024 * 1024;
/** Smaller requests are always let in, so that large uploads cannot lock them out. */
const SMALL_BODY_BYTES = 64 * 1024;
const CONTENT_TOO_LARGE = 413;
const UNAVAILABLE = 503;

/** Bounds each request's body, and the bodies of all requests that are being answered. */
export function useBodyLimit(limits: Limits): Plugin {
  const sizes = new WeakMap<Request, number>();
  let pendingBytes = 0;

  function release(request: Request): void {
    pendingBytes -= sizes.get(request) ?? 0;
    sizes.delete(request);
  }

  function reserve(request: Request, bytes: number): void {
    request.signal.throwIfAborted();
    if (!sizes.has(request)) request.signal.addEventListener("abort", () => release(request));
    const size = (sizes.get(request) ?? 0) + bytes;
    sizes.set(request, size);
    pendingBytes += bytes;
    if (size > limits.maxUploadBytes * BASE64_GROWTH + SLACK_BYTES) {
      throw toGraphQLError(limitExceeded(limits, "maxUploadBytes", "The request's size"), CONTENT_TOO_LARGE);
    }
    if (size > SMALL_BODY_BYTES && pendingBytes > Math.max(size, limits.maxPendingBytes)) {
      const message = `Requests in progress hold more bytes than ${citeLimit(limits, "maxPendingBytes")}.`;
      throw toGraphQLError(new QuireError("BUSY", message), UNAVAILABLE);
    }
  }

  return {
    onRequestParse({ request, requestParser, setRequestParser, fetchAPI }) {
      if (request.method !== "POST" || !requestParser) return;
      const length = request.headers.get("content-length");
      if (length !== null) return reserve(request, Number(length) || 0);
      setRequestParser(async () => {
        const chunks: Uint8Array[] = [];
        // Leaving a for-await loop would destroy the socket before the refusal is sent.
        const reader = request.body?.getReader();
        for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
          reserve(request, next.value.length);
          chunks.push(next.value);
        }
        const { url, method, headers } = request;
        return requestParser(new fetchAPI.Request(url, { method, headers, body: Buffer.concat(chunks) }));
      });
    },
    onResponse: ({ request }) => release(request),
  };
}
