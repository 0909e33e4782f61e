import type { Dict, Encoding } from "../pdfjs/core.ts";
import { cffEncoding, type1Encoding } from "../pdfjs/font-programs.ts";
import { asStream, bytesOf } from "../values.ts";

const TYPE_1_STARTS = [0x25, 0x80];
const CFF_VERSION = 1;

export function isEmbedded(descriptor: Dict): boolean {
  return descriptor.has("FontFile") || descriptor.has("FontFile2") || descriptor.has("FontFile3");
}

/** The encoding inside a Type 1 or CFF program. No outline is parsed. */
export function builtInEncoding(descriptor: Dict): Encoding | undefined {
  const program = asStream(descriptor.get("FontFile", "FontFile3"));
  if (!program) return undefined;
  const bytes = bytesOf(program);
  if (TYPE_1_STARTS.includes(bytes[0])) return type1Encoding(bytes);
  return bytes[0] === CFF_VERSION ? cffEncoding(bytes) : undefined;
}
