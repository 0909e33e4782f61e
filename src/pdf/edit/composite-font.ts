import { indirect, NewStream, name, newDict } from "./objects.ts";

const SYMBOLIC_FLAG = 4;
const MAX_CMAP_BLOCK = 100;

type Entries = Record<string, unknown>;

/** The entries of an embedded font with two-byte codes. `texts` says what each code means. */
export function compositeFont(
  fontName: string,
  descendant: Entries,
  descriptor: Entries,
  texts: Map<number, string>,
): Entries {
  const common = { Type: name("Font"), BaseFont: name(fontName) };
  const described = { Type: name("FontDescriptor"), FontName: name(fontName), Flags: SYMBOLIC_FLAG, StemV: 0 };
  const cidFont = newDict({
    ...common,
    CIDSystemInfo: newDict({ Registry: "Adobe", Ordering: "Identity", Supplement: 0 }),
    FontDescriptor: indirect(newDict({ ...described, ...descriptor })),
    ...descendant,
  });
  return {
    ...common,
    Subtype: name("Type0"),
    Encoding: name("Identity-H"),
    DescendantFonts: [indirect(cidFont)],
    ToUnicode: new NewStream(unicodeMap(texts)),
  };
}

/** A string of two-byte units, as a content stream spells it. */
export function hex(units: number[]): string {
  return `<${units.map((unit) => unit.toString(16).padStart(4, "0")).join("")}>`;
}

export function utf16Hex(text: string): string {
  return hex(text.split("").map((unit) => unit.charCodeAt(0)));
}

/** Lets the drawn text be copied, searched and extracted. */
function unicodeMap(texts: Map<number, string>): string {
  const pairs = [...texts].map(([code, text]) => `${hex([code])} ${utf16Hex(text)}`);
  const blocks: string[] = [];
  while (pairs.length > 0) {
    const block = pairs.splice(0, MAX_CMAP_BLOCK);
    blocks.push(`${block.length} beginbfchar`, ...block, "endbfchar");
  }
  return [
    "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
    "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
    "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
    "1 begincodespacerange <0000> <ffff> endcodespacerange",
    ...blocks,
    "endcmap CMapName currentdict /CMap defineresource pop end end",
  ].join("\n");
}
