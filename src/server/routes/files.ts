import contentDisposition from "content-disposition";
import type { DocumentHandle } from "../../documents/document-handle.ts";
import { contentOf, FILES_PATH, followFileLink } from "../../documents/file-link.ts";
import { drawImage } from "../../documents/image.ts";
import type { Services } from "../../documents/services.ts";
import { Session } from "../../documents/session.ts";
import { mediaTypeOf } from "../../model/render.ts";
import { memoryFile } from "../../sources/memory-file.ts";
import { type Room, SMALL_BYTES } from "../room.ts";
import { type Call, type Route, refusal } from "../route.ts";
import { streamedBody } from "../streamed-body.ts";
import { isCachedByClient, rangeOf } from "./byte-range.ts";

/** Whatever the bytes are, a browser must not run them as this origin. */
const INERT = { "x-content-type-options": "nosniff", "content-security-policy": "sandbox; default-src 'none'" };
const PARTIAL_CONTENT = 206;
const NOT_MODIFIED = 304;
const RANGE_NOT_SATISFIABLE = 416;

/** Answers signed URLs, which are their own authorization. */
export function filesRoute(services: Services, unsent: Room): Route {
  return (call) => {
    const isRead = call.request.method === "GET" || call.request.method === "HEAD";
    return isRead && call.path.startsWith(FILES_PATH) ? serveFile(call, services, unsent) : undefined;
  };
}

async function serveFile(call: Call, services: Services, unsent: Room): Promise<Response> {
  const { request, path, fetchAPI } = call;
  const session = new Session(services, request.signal);
  const { document, render, expiresAt } = await followFileLink(session, path.slice(FILES_PATH.length));
  if (!render) return download(call, document, unsent);
  const image = (await drawImage({ document, order: render })) as Uint8Array<ArrayBuffer>;
  const headers = {
    ...INERT,
    "content-type": mediaTypeOf(render.format),
    "content-length": String(image.length),
    "cache-control": `private, max-age=${Math.floor(expiresAt - Date.now() / 1000)}, immutable`,
    // CORS headers go only to a request that names its origin, which a plain <img> does not.
    vary: "Origin",
  };
  if (image.length <= SMALL_BYTES) return new fetchAPI.Response(image, { headers });
  const body = await bodyOf(call, memoryFile(image, { name: null }).read(), image.length, unsent);
  return new fetchAPI.Response(body, { headers });
}

async function download(call: Call, document: DocumentHandle, unsent: Room): Promise<Response> {
  const { request, fetchAPI } = call;
  const etag = `"${await document.sha256()}"`;
  const common = { ...INERT, etag, "accept-ranges": "bytes", "cache-control": "no-store" };
  if (isCachedByClient(request.headers, etag)) {
    return new fetchAPI.Response(null, { status: NOT_MODIFIED, headers: common });
  }
  const [file, mediaType] = await Promise.all([contentOf(document), document.mediaType()]);
  const range = rangeOf(request.headers, etag, file.size);
  if (range === "unsatisfiable") {
    const problem = { code: "BAD_INPUT", message: `The file has only ${file.size} bytes.` } as const;
    return refusal(fetchAPI, problem, RANGE_NOT_SATISFIABLE, { "content-range": `bytes */${file.size}` });
  }
  const { from, to } = range === "whole" ? { from: 0, to: file.size } : range;
  const headers = {
    ...common,
    ...(range !== "whole" && { "content-range": `bytes ${from}-${to - 1}/${file.size}` }),
    "content-type": mediaType,
    "content-length": String(to - from),
    "content-disposition": attachment(document.name?.toWellFormed()),
  };
  const body = await bodyOf(call, file.read({ from, to }), document.placement ? file.size : 0, unsent);
  return new fetchAPI.Response(body, { status: range === "whole" ? undefined : PARTIAL_CONTENT, headers });
}

/** The first piece is read before the answer starts, so that a file that cannot be read gets a coded refusal. */
async function bodyOf(
  { request, serverContext }: Call,
  pieces: AsyncIterable<Uint8Array>,
  heldBytes: number,
  unsent: Room,
): Promise<BodyInit | null> {
  if (request.method === "HEAD") return null;
  const iterator = pieces[Symbol.asyncIterator]();
  const first = await iterator.next();
  const stay = unsent.enter();
  const end = (): void => {
    stay.leave();
    void iterator.return?.().catch(() => {});
  };
  if (!stay.take(heldBytes)) {
    end();
    throw unsent.refusal();
  }
  async function* all(): AsyncGenerator<Uint8Array> {
    for (let next = first; !next.done; next = await iterator.next()) yield next.value;
  }
  return streamedBody(all(), stay, request, serverContext).once("close", end) as unknown as BodyInit;
}

/** Node cannot send this header with Latin-1 in it, so the name for old clients is ASCII. */
function attachment(name: string | undefined): string {
  return contentDisposition(name, { fallback: name?.replace(/[^ -~]/g, "_") });
}
