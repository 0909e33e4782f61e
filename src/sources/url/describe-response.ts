import type { IncomingHttpHeaders } from "node:http";
import { posix, win32 } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { MIMEType } from "node:util";
import contentDisposition from "content-disposition";
import { BUILT_IN_FORMATS } from "../../formats/registry.ts";

/** What servers send for any file that they do not know. The name says more. */
const VAGUE_MEDIA_TYPES = new Set(["text/plain", "application/octet-stream"]);

export interface ResponseLabels {
  name: string | null;
  /** An extension, where the media type names a format. */
  type?: string;
  charset?: string;
}

export function describeResponse(url: URL, headers: IncomingHttpHeaders): ResponseLabels {
  const mediaType = parseHeader(headers["content-type"], (value) => new MIMEType(value));
  const offeredName = parseHeader(headers["content-disposition"], contentDisposition.parse)?.parameters.filename;
  const name = win32.basename(offeredName ?? percentDecode(posix.basename(url.pathname))) || null;
  return {
    name,
    type: mediaType && typeOf(mediaType.essence, name),
    charset: mediaType?.params.get("charset") ?? undefined,
  };
}

/** As in a browser, a header that does not parse counts as absent. */
function parseHeader<Parsed>(value: string | undefined, parse: (value: string) => Parsed): Parsed | undefined {
  try {
    return value ? parse(value) : undefined;
  } catch {
    return undefined;
  }
}

function typeOf(mediaType: string, name: string | null): string | undefined {
  if (VAGUE_MEDIA_TYPES.has(mediaType)) return undefined;
  const types = BUILT_IN_FORMATS.flatMap(({ types }) => Object.keys(types).filter((type) => types[type] === mediaType));
  return types.find((type) => name?.toLowerCase().endsWith(`.${type}`)) ?? types[0];
}
