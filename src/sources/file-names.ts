import { isUtf8 } from "node:buffer";
import { lstatSync } from "node:fs";

const ESCAPED_BYTE = /%([89A-F][0-9A-F])/g;

/** A name that is not UTF-8 could be in any encoding, so its other bytes are written as in a URL: `caf%E9.pdf`. */
export function nameOf(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  const escaped = (byte: string): string => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`;
  return bytes.toString("latin1").replace(/[\x80-\xff]/g, escaped);
}

/** A path as the file system has it: as written if that exists, and otherwise with its escapes undone. */
export function onDisk(path: string): string | Buffer {
  const parts = path.split(ESCAPED_BYTE);
  if (parts.length === 1 || exists(path)) return path;
  return Buffer.concat(parts.map((part, index) => Buffer.from(part, index % 2 ? "hex" : "utf8")));
}

function exists(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}
