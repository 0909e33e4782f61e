import { CFFParser, type Dict, type Encoding, Stream, Type1Parser } from "../pdfjs/core.ts";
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

function type1Encoding(bytes: Uint8Array): Encoding | undefined {
  const program = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = program.indexOf("/Encoding");
  if (start < 0) return undefined;
  const end = program.indexOf("eexec", start);
  const properties: { builtInEncoding?: Encoding | null } = {};
  new Type1Parser(new Stream(bytes.subarray(start, end < 0 ? undefined : end))).extractFontHeader(properties);
  return properties.builtInEncoding ?? undefined;
}

function cffEncoding(bytes: Uint8Array): Encoding | undefined {
  // The parser writes to its input, which may be the caller's bytes.
  const parser = new CFFParser(new Stream(bytes.slice()), {});
  parser.parseCharStrings = (): object => ({});
  const { charset, encoding } = parser.parse();
  if (!encoding) return undefined;
  const names: string[] = [];
  for (const [code, glyphId] of Object.entries(encoding.encoding)) names[Number(code)] = charset.charset[glyphId];
  return names;
}
