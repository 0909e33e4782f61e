import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { PDFJS_FOLDER } from "../../../src/pdf/assets.ts";
import { deflated, edges, mappedFont, stream, text, textsOf, wordsOf } from "../../support/pdf.ts";

const shown = (string: string) => text(`/F 10 Tf ${string} Tj`);
const program = (name: string) => stream(readFileSync(`${PDFJS_FOLDER}/standard_fonts/${name}`, "latin1"));
const simple = (entries: string) => `<< /Subtype /Type1 /BaseFont /Plain ${entries} >>`;
const composite = (encoding: string, descendant: string, entries = "") =>
  `<< /Subtype /Type0 /Encoding ${encoding} ${entries} /DescendantFonts [<< ${descendant} >>] >>`;
const JAPANESE = "/CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) >>";

describe("simple fonts", () => {
  it("reads glyph names by the Adobe Glyph List's rules", async () => {
    const font = simple("/Encoding << /Differences [1 /Euro /f_f_i /a.sc /uni0416 /u1D400 /parenleftbig /nameless] >>");
    expect(await textsOf(shown("<01020304050607>"), { font })).toEqual(["€ffiaЖ𝐀(\ufffd"]);
  });

  it("prefers ToUnicode, and falls back on the encoding for codes that it lacks or blanks", async () => {
    const objects = [stream("2 beginbfchar <61> <0416> <62> <0000> endbfchar")];
    expect(await textsOf(shown("(abc)"), { font: simple("/ToUnicode 5 0 R"), objects })).toEqual(["Жbc"]);
  });

  it.each([
    ["plain", (header: string) => stream(header)],
    ["compressed", (header: string) => stream(deflated(header), `/Filter /FlateDecode /Length1 ${header.length}`)],
  ])("takes the encoding from a %s Type 1 program when the dictionary has none", async (_, wrap) => {
    const objects = [wrap("%!PS-AdobeFont\n/Encoding 256 array dup 11 /alpha put readonly def currentfile eexec ")];
    expect(await textsOf(shown("<0b>"), { font: simple("/FontDescriptor << /FontFile 5 0 R >>"), objects })).toEqual([
      "α",
    ]);
  });

  it("takes the encoding from a CFF program", async () => {
    const font = simple("/FontDescriptor << /FontFile3 5 0 R >>");
    expect(await textsOf(shown("<27>"), { font, objects: [program("FoxitSerif.pfb")] })).toEqual(["’"]);
  });

  it("knows the standard symbol fonts", async () => {
    expect(await textsOf(shown("(ab)"), { font: "<< /Subtype /Type1 /BaseFont /Symbol >>" })).toEqual(["αβ"]);
    expect(await textsOf(shown("(4)"), { font: "<< /Subtype /Type1 /BaseFont /ZapfDingbats >>" })).toEqual(["✔"]);
  });

  it.each([
    ["SymbolMT", "α•"],
    ["Wingdings-Regular", "\uf061\uf0b7"],
    ["Icons", "\uf061\uf0b7"],
  ])("maps the private-use characters that it knows in %s", async (name, expected) => {
    const objects = [stream("2 beginbfchar <01> <f061> <02> <f0b7> endbfchar")];
    const font = `<< /Subtype /TrueType /BaseFont /${name} /ToUnicode 5 0 R >>`;
    expect(await textsOf(shown("<0102>"), { font, objects })).toEqual([expected]);
  });

  it("reads text whose font is missing or damaged", async () => {
    expect(await textsOf(text("/Absent 10 Tf (kept) Tj"))).toEqual(["kept"]);
    const objects = [stream("\x78\x9c\xff\xff", "/Filter /FlateDecode")];
    expect(await textsOf(shown("(kept)"), { font: simple("/ToUnicode 5 0 R"), objects })).toEqual(["kept"]);
  });

  it.each([
    ["0.01 0 0 0.01", 10],
    ["1 0 0 -1", 0.1],
  ])("sizes a Type 3 font with the matrix %s", async (matrix, size) => {
    const font = `<< /Subtype /Type3 /FontMatrix [${matrix} 0 0] /FirstChar 97 /Widths [50 50] /Encoding << /Differences [97 /a97 /a98] >> >>`;
    const words = await wordsOf(text(`/F ${size} Tf (ab) Tj`), { font });
    expect(words.map((word) => [word.text, edges(word)])).toEqual([["ab", [50, 92, 60, 102]]]);
  });

  it.each([
    ["ABCDEF+Minion-BoldIt", true, true],
    ["CMBX10", true, false],
    ["CMTI10", false, true],
    ["Arial,Bold", true, false],
    ["ArialMT", false, false],
    ["Roboto-Regular", false, false],
  ])("reads the style of %s", async (name, bold, italic) => {
    const [{ font }] = await wordsOf(shown("(a)"), { font: `<< /Subtype /Type1 /BaseFont /${name} >>` });
    expect(font).toMatchObject({ name: name.replace("ABCDEF+", ""), bold, italic });
  });
});

describe("composite fonts", () => {
  it("reads both forms of widths, and text beyond the basic plane", async () => {
    const words = await wordsOf(shown("<000100020003>"), mappedFont(["a", "😀", "ﬁ"], "1 [100] 2 2 200"));
    expect(words.map((word) => [word.text, edges(word)])).toEqual([["a😀fi", [50, 92, 58, 102]]]);
  });

  it("reads ranges in ToUnicode", async () => {
    const objects = [stream("2 beginbfrange <0000> <00ff> <0400> <0100> <0101> [<0041> <00420043>] endbfrange")];
    const font = composite("/Identity-H", "", "/ToUnicode 5 0 R");
    expect(await textsOf(shown("<001601000101>"), { font, objects })).toEqual(["ЖABC"]);
  });

  it("reads a predefined CMap with codes of mixed length", async () => {
    expect(await textsOf(shown("<418e5242>"), { font: composite("/90ms-RKSJ-H", JAPANESE) })).toEqual(["A山B"]);
  });

  it("reads an embedded CMap", async () => {
    const cmap = "1 begincodespacerange <00> <ff> endcodespacerange 1 begincidrange <01> <1a> 34 endcidrange";
    const parts = { font: composite("5 0 R", JAPANESE), objects: [stream(cmap)] };
    expect(await textsOf(shown("<0102>"), parts)).toEqual(["AB"]);
  });

  it("writes downwards in a vertical font", async () => {
    const words = await wordsOf(shown("<5c715ddd>"), { font: composite("/UniJIS-UCS2-V", JAPANESE) });
    expect(words.map((word) => [word.text, edges(word), word.rotation])).toEqual([["山川", [45, 100, 55, 120], 90]]);
  });

  it("finds characters in a TrueType program when there is no ToUnicode", async () => {
    const font = composite("/Identity-H", "/BaseFont /Unknown /FontDescriptor << /FontFile2 5 0 R >>");
    expect(await textsOf(shown("<002b004c>"), { font, objects: [program("LiberationSans-Regular.ttf")] })).toEqual([
      "Hi",
    ]);
  });

  it("knows the glyph order of the common families", async () => {
    expect(await textsOf(shown("<002b004c>"), { font: composite("/Identity-H", "/BaseFont /ArialMT") })).toEqual([
      "Hi",
    ]);
  });
});
