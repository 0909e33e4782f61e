import { asBuffer } from "../../model/bytes.ts";
import { CFFParser, type Encoding, Stream, Type1Parser } from "./core.ts";
import { replaceMethod } from "./patches/replace-method.ts";

export function type1Encoding(bytes: Uint8Array): Encoding | undefined {
  const program = asBuffer(bytes);
  const start = program.indexOf("/Encoding");
  if (start < 0) return undefined;
  const end = program.indexOf("eexec", start);
  const properties: { builtInEncoding?: Encoding | null } = {};
  new Type1Parser(new Stream(bytes.subarray(start, end < 0 ? undefined : end))).extractFontHeader(properties);
  return properties.builtInEncoding ?? undefined;
}

/** No outline is parsed. */
export function cffEncoding(bytes: Uint8Array): Encoding | undefined {
  const parser = new CFFParser(new Stream(bytes), {});
  replaceMethod(parser, "parseCharStrings", () => ({}));
  const { charset, encoding } = parser.parse();
  if (!encoding) return undefined;
  const names: string[] = [];
  for (const [code, glyphId] of Object.entries(encoding.encoding)) names[Number(code)] = charset.charset[glyphId];
  return names;
}
