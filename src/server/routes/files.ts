import contentDisposition from "content-disposition";
import { FILES_PATH, followFileLink } from "../../documents/file-link.ts";
import { drawImage } from "../../documents/image.ts";
import type { Services } from "../../documents/services.ts";
import { Session } from "../../documents/session.ts";
import { mediaTypeOf } from "../../model/render.ts";
import type { Call, Route } from "../route.ts";

/** Whatever the bytes are, a browser must not run them as this origin. */
const INERT = { "x-content-type-options": "nosniff", "content-security-policy": "sandbox; default-src 'none'" };

/** Answers signed URLs, which are their own authorization. */
export function filesRoute(services: Services): Route {
  return (call) => {
    const isRead = call.request.method === "GET" || call.request.method === "HEAD";
    return isRead && call.path.startsWith(FILES_PATH) ? serveFile(call, services) : undefined;
  };
}

async function serveFile({ request, path, fetchAPI }: Call, services: Services): Promise<Response> {
  const session = new Session(services, request.signal);
  const { document, render, expiresAt } = await followFileLink(session, path.slice(FILES_PATH.length));
  if (render) {
    const image = (await drawImage({ document, order: render })) as Uint8Array<ArrayBuffer>;
    const headers = {
      ...INERT,
      "content-type": mediaTypeOf(render.format),
      "cache-control": `private, max-age=${Math.floor(expiresAt - Date.now() / 1000)}, immutable`,
      // CORS headers go only to a request that names its origin, which a plain <img> does not.
      vary: "Origin",
    };
    return new fetchAPI.Response(image, { headers });
  }
  const [blob, mediaType] = await Promise.all([document.blob(), document.mediaType()]);
  const headers = {
    ...INERT,
    "content-type": mediaType,
    "content-length": String(blob.size),
    "content-disposition": attachment(document.name?.toWellFormed()),
    "cache-control": "no-store",
    connection: "close",
  };
  return new fetchAPI.Response(untilFailure(blob) as unknown as BodyInit, { headers });
}

/**
 * A file can change while it is sent, and Yoga would let that error end the process.
 * So the body just stops, and the client sees the connection close short of the stated length.
 */
async function* untilFailure(blob: Blob): AsyncGenerator<Uint8Array> {
  try {
    yield* blob.stream();
  } catch {
    return;
  }
}

/** Node cannot send this header with Latin-1 in it, so the name for old clients is ASCII. */
function attachment(name: string | undefined): string {
  return contentDisposition(name, { fallback: name?.replace(/[^ -~]/g, "_") });
}
