import { asBuffer } from "../../model/bytes.ts";

const SIGNED_DATA = "06092a864886f70d010702";
const ENVELOPED_DATA = ["06092a864886f70d010703", "060b2a864886f70d0109100117"];
/** The type stands behind the header of the outermost value. */
const TYPE_WINDOW_BYTES = 20;

const CONSTRUCTED = 0x20;
const LONG_LENGTH = 0x80;
const MAX_DEPTH = 32;

/** RFC 5652: ContentInfo's content, SignedData, its encapContentInfo, and that one's eContent. */
const PATH_TO_CONTENT = [1, 0, 2, 1];

/** A value in ASN.1's basic encoding. */
interface Value {
  /** Its bytes, or the values that it is made of. */
  content: Buffer | Value[];
  end: number;
}

export function isEnveloped(bytes: Uint8Array): boolean {
  return ENVELOPED_DATA.some((type) => hasType(bytes, type));
}

/** What an opaque signature holds. The signature is not checked. Undefined for anything else, or a detached one. */
export function signedContent(bytes: Uint8Array): Uint8Array | undefined {
  if (!hasType(bytes, SIGNED_DATA)) return undefined;
  let value: Value | undefined = readValue(asBuffer(bytes), 0, 0);
  for (const index of PATH_TO_CONTENT) value = Array.isArray(value?.content) ? value.content.at(index) : undefined;
  return value && Buffer.concat(piecesOf(value));
}

function hasType(bytes: Uint8Array, type: string): boolean {
  return bytes[0] === 0x30 && asBuffer(bytes).subarray(0, TYPE_WINDOW_BYTES).includes(type, 0, "hex");
}

function piecesOf({ content }: Value): Buffer[] {
  return Array.isArray(content) ? content.flatMap(piecesOf) : [content];
}

function readValue(file: Buffer, at: number, depth: number): Value {
  const first = file.readUInt8(at + 1);
  const lengthBytes = first > LONG_LENGTH ? first - LONG_LENGTH : 0;
  const start = at + 2 + lengthBytes;
  // Programs that sign as they send state no length, and end the value with two zeros.
  const isOpen = first === LONG_LENGTH;
  const end = isOpen ? file.length : start + (lengthBytes ? file.readUIntBE(at + 2, lengthBytes) : first);
  if (end > file.length || depth > MAX_DEPTH) throw new Error("its signed content is cut short");
  if (!(file[at] & CONSTRUCTED)) return { content: file.subarray(start, end), end };
  const content: Value[] = [];
  let next = start;
  while (isOpen ? file.readUInt16BE(next) !== 0 : next < end) {
    const value = readValue(file, next, depth + 1);
    content.push(value);
    next = value.end;
  }
  return { content, end: isOpen ? next + 2 : end };
}
