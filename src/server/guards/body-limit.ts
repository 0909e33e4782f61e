import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { Plugin } from "graphql-yoga";
import { toGraphQLError } from "../../graphql/guard-resolvers.ts";
import { citeLimit, type Limits, limitExceeded } from "../../model/limits.ts";
import { QuireError } from "../../model/problem.ts";
import { Room, SMALL_BYTES, type Stay } from "../room.ts";
import { parseLargeJson } from "./large-json.ts";

const BASE64_GROWTH = 4 / 3;
/** For the query, and the lines that base64 may be wrapped in. */
const SLACK_BYTES = 4 * 1024 * 1024;
/** A body waits for room until no other has been answered for this long. */
const PATIENCE_MS = 10_000;
const RETRY_MS = 25;
const REQUEST_TIMEOUT = 408;
const CONTENT_TOO_LARGE = 413;
const UNAVAILABLE = 503;

/** Bounds each request's body, and the bodies of all requests that are being answered. Only bytes that came count. */
export function useBodyLimit(limits: Limits): Plugin {
  const room = new Room(limits, "maxPendingBytes");
  const stays = new WeakMap<Request, Stay>();
  /** One body may pass the limit, or a room full of half-read ones would never empty. */
  let overdrawn: Stay | undefined;
  let lastVacatedAt = 0;

  function release(request: Request): void {
    const stay = stays.get(request);
    if (!stay) return;
    stays.delete(request);
    stay.leave();
    if (overdrawn === stay) overdrawn = undefined;
    lastVacatedAt = performance.now();
  }

  function checkSize(bytes: number): void {
    if (bytes <= limits.maxUploadBytes * BASE64_GROWTH + SLACK_BYTES) return;
    throw toGraphQLError(limitExceeded(limits, "maxUploadBytes", "The request's size"), CONTENT_TOO_LARGE);
  }

  async function waitForRoom(stay: Stay, { signal }: Request): Promise<void> {
    const start = performance.now();
    while (!stay.take(0)) {
      overdrawn ??= stay;
      if (overdrawn === stay) return;
      if (performance.now() - Math.max(start, lastVacatedAt) > PATIENCE_MS) {
        throw toGraphQLError(room.refusal(), UNAVAILABLE);
      }
      await sleep(RETRY_MS, undefined, { signal });
    }
  }

  async function* admit(request: Request, body: ReadableStream<Uint8Array>, stay: Stay): AsyncGenerator<Uint8Array> {
    // Leaving a for-await loop would destroy the socket before the refusal is sent.
    const reader = body.getReader();
    for (let size = 0; ; ) {
      const { value } = await new Promise<{ value?: Uint8Array }>((resolve, reject) => {
        stay.awaitClient(() => reject(stalled(limits)));
        reader.read().then(resolve, () => reject(new DOMException("The caller has left.", "AbortError")));
      }).finally(stay.resume);
      if (!value) return;
      size += value.length;
      checkSize(size);
      if (!stay.take(value.length)) await waitForRoom(stay, request);
      yield value;
    }
  }

  return {
    onRequestParse({ request, requestParser, setRequestParser, fetchAPI }) {
      if (request.method !== "POST" || !requestParser) return;
      const { url, method, headers } = request;
      const declared = Number(headers.get("content-length") ?? Number.NaN);
      if (declared <= SMALL_BYTES) return;
      checkSize(declared || 0);
      // A host's middleware may have read it.
      const { body } = request;
      if (!body) return;
      const stay = room.enter();
      stays.set(request, stay);
      setRequestParser(async () => {
        const chunks = admit(request, body, stay);
        const parse = (body: unknown) =>
          requestParser(new fetchAPI.Request(url, { method, headers, body: body as BodyInit }));
        if (/^\s*application\/(graphql\+)?json/i.test(headers.get("content-type") ?? "")) {
          return parseLargeJson(chunks, parse);
        }
        const stream = Readable.from(chunks, { objectMode: false });
        try {
          return await parse(stream);
        } catch (error) {
          // Yoga takes any failure of a form's stream for bad syntax.
          throw stream.errored ?? error;
        }
      });
    },
    onResponse: ({ request }) => release(request),
  };
}

function stalled(limits: Limits): Error {
  const message = `The request's body stopped coming. It may pause for ${citeLimit(limits, "clientTimeoutSeconds")}, and less when others wait.`;
  const error = toGraphQLError(new QuireError("TIMEOUT", message));
  error.extensions.http = { status: REQUEST_TIMEOUT, headers: { connection: "close" } };
  return error;
}
