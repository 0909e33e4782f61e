import { asBuffer } from "../model/bytes.ts";

const SIGNATURE = "%PDF-";

/** Where the PDF starts: servers and mailers put warnings and headers before it. */
export function headerOffsetOf(bytes: Uint8Array): number | undefined {
  const file = asBuffer(bytes);
  const offset = file.indexOf(SIGNATURE);
  // After an object, it is the header of a PDF that is embedded in one which has lost its own.
  return offset < 0 || file.subarray(0, offset).includes("endobj") ? undefined : offset;
}

/** Such as 1.7. */
export function headerVersionOf(bytes: Uint8Array): number | undefined {
  const start = (headerOffsetOf(bytes) ?? bytes.length) + SIGNATURE.length;
  return parseVersion(String.fromCharCode(...bytes.subarray(start, start + "1.7".length)));
}

export function parseVersion(text: string | undefined): number | undefined {
  return /^[12]\.\d$/.test(text ?? "") ? Number(text) : undefined;
}
