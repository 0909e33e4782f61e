import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { vocabularyOf } from "../../../src/layout/elements/hyphens.ts";
import { joinInlines } from "../../../src/layout/elements/join-lines.ts";
import { readPage } from "../../../src/layout/read-page.ts";
import { RowIndex } from "../../../src/layout/words/row-index.ts";
import {
  codes,
  contentOf,
  mappedFont,
  onePage,
  openPdf,
  type PageParts,
  stream,
  text,
  textsOf,
  wordsOf,
} from "../../support/pdf.ts";

const pageText = async (content: string, parts?: PageParts) => readPage(await contentOf(onePage(content, parts))).text;

async function runsOf(content: string, parts?: PageParts) {
  const words = await wordsOf(content, parts);
  return joinInlines([{ words }], vocabularyOf(words)).map(({ kind: _, ...run }) => run);
}

describe("styles", () => {
  it("keeps a change of face inside a word, and gives a space only what both sides share", async () => {
    expect(await runsOf(text("(un) Tj /Bold 10 Tf (safe at) Tj /Mono 10 Tf ( sea) Tj"))).toEqual([
      { text: "un" },
      { text: "safe at", bold: true },
      { text: " sea" },
    ]);
  });

  it("takes a typewriter face for code only beside another", async () => {
    expect(await runsOf(text("/F 10 Tf (Call ) Tj /Mono 10 Tf (npm test) Tj"))).toEqual([
      { text: "Call " },
      { text: "npm test", code: true },
    ]);
    expect(await runsOf(text("(Dear Sir) Tj"))).toEqual([{ text: "Dear Sir" }]);
  });

  it("links the letters under an annotation, unless its address runs code", async () => {
    const link = (url: string) => ({
      page: `/Annots [<< /Subtype /Link /Rect [74 197 110 209] /A << /S /URI /URI (${url}) >> >>]`,
    });
    expect(await runsOf(text("(see a page.) Tj"), link("https://a.example/"))).toEqual([
      { text: "see " },
      { text: "a page", url: "https://a.example/" },
      { text: "." },
    ]);
    expect(await runsOf(text("(see a page.) Tj"), link("javascript:x"))).toEqual([{ text: "see a page." }]);
  });

  it.each([
    ["a stroke", "74 203 m 104 203 l S", ""],
    ["a stroke that is not quite level", "74 202 m 104 204 l S", ""],
    ["a thin fill", "74 202.5 30 .6 re f", ""],
    ["an annotation", "", "/Annots [<< /Subtype /StrikeOut /Rect [74 197 104 209] >>]"],
  ])("reads text as struck under %s", async (_, shape, page) => {
    const content = text("(pay sixty now) Tj") + shape;
    expect(await runsOf(content, { page })).toEqual([
      { text: "pay " },
      { text: "sixty", struck: true },
      { text: " now" },
    ]);
    expect((await contentOf(onePage(content, { page }))).rules).toEqual([]);
  });

  it("reads a row as struck when a line runs from its first word to its last", async () => {
    const row = text("(Chair) Tj 200 0 Td (180.00) Tj");
    expect(await runsOf(`${row} 49 203 m 287 203 l S`)).toEqual([{ text: "Chair 180.00", struck: true }]);
  });

  it.each([
    ["an underline", "74 198.5 m 104 198.5 l S"],
    ["a crooked underline", "74 197 m 104 199 l S"],
    ["a chart's line", "20 202 m 300 204 l S"],
    ["a rule that runs on", "20 203 m 300 203 l S"],
    ["the side of a box", "74 203 30 40 re S"],
    ["a marker pen", "4 w 74 203 m 104 203 l S"],
  ])("does not take %s for a strike", async (_, shape) => {
    expect(await runsOf(text("(pay sixty now) Tj") + shape)).toEqual([{ text: "pay sixty now" }]);
  });
});

it.each([0.1, -0.1])("reads a heading that is tilted by %d as one line", async (sin) => {
  const heading = `BT /Mono 20 Tf .995 ${sin} ${-sin} .995 20 200 Tm (Summer sale starts Friday) Tj ET`;
  expect(await pageText(heading)).toBe("Summer sale starts Friday");
});

describe("raised and lowered text", () => {
  const small = "/Mono 6 Tf 4 Ts";
  const level = "/Mono 10 Tf 0 Ts";

  it.each([
    ["straight after", `(4,810) Tj ${small} (1) Tj`, "4,810¹"],
    ["after a space", `(10 ) Tj /Mono 7 Tf -2 0 Td 16 4 Td (5) Tj`, "10⁵"],
    ["drawn later", `(10 cells) Tj ${small} 12 0 Td (5) Tj`, "10⁵ cells"],
    ["before punctuation", `(10) Tj ${small} (-4) Tj ${level} (, or) Tj`, "10⁻⁴, or"],
    ["at the full size", "(10) Tj 4 Ts (5) Tj", "10⁵"],
    ["lowered", "(101) Tj /Mono 7 Tf -2 Ts (2) Tj", "101₂"],
    ["before its word", `/F 10 Tf (of ) Tj ${small} (14) Tj ${level} (C) Tj`, "of ¹⁴C"],
    ["in a scan's text layer", `3 Tr (85) Tj ${small} (2) Tj`, "85²"],
  ])("tells a figure from its number: %s", async (_, operators, expected) => {
    expect(await pageText(text(operators))).toBe(expected);
  });

  it("lists a note mark as a word of its own", async () => {
    const [word] = await wordsOf(text(`(paper) Tj ${small} (2) Tj`));
    expect(word.parts).toMatchObject([
      { text: "paper", x1: 80 },
      { text: "²", x0: 80 },
    ]);
  });

  it("marks an index inside a word", async () => {
    expect(await runsOf(text(`(H) Tj /Mono 7 Tf -2 Ts (2) Tj ${level} (O) Tj`))).toEqual([
      { text: "H" },
      { text: "2", script: "SUB" },
      { text: "O" },
    ]);
  });
});

describe("hidden text", () => {
  const [word, other] = [`${text("(word) Tj")}`, `0 g ${text("0 -50 Td (other) Tj")}`];
  const box = "45 195 40 15 re";
  const image = "q 40 0 0 15 45 195 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q";
  const line = "15 w 45 203 m 85 203 l S";
  const pill = "50 195 m 75 195 l 85 195 85 210 75 210 c 50 210 l 40 210 40 195 50 195 c";
  const clear = `q /Clear gs ${word} Q`;
  const resources = `/ExtGState << /Clear << /ca 0 >> /Dash << /D [[2] 0] >> /Half << /ca 0.5 /CA 0.5 >> /Mix << /BM /Multiply >> >>
    /ColorSpace << /Spot [/Separation /Gold /DeviceGray 0] >>`;

  it.each([
    ["under a white box", `${word} 1 g ${box} f`],
    ["under a black box", `${word} ${box} f`],
    ["under a thick line", `${word} [2] 0 d [] 0 d ${line}`],
    ["under a slanted thick line", `${word} 15 w 45 201 m 85 205 l S`],
    ["under a rounded shape", `${word} ${pill} f`],
    ["under a rounded shape with a thick border", `${word} 4 w ${pill} b`],
    ["with no opacity", clear],
    ["with no opacity on a plain ground", `0.9 g 0 0 400 300 re f ${clear}`],
    ["white on the paper", `1 g ${word}`],
    ["blue on blue", `0 0 1 rg ${box} f ${word}`],
  ])("leaves out text %s, which blocks keep", async (_, content) => {
    expect(await textsOf(`${content} ${other}`, { resources })).toEqual(["other"]);
    const blocks = await (await openPdf(onePage(`${content} ${other}`, { resources }))).pages!.blocks!(1);
    expect(blocks.map((block) => block.text)).toEqual(["word", "other"]);
  });

  it.each([
    ["under a half-clear box", `${word} q /Half gs ${box} f Q`],
    ["under a highlight", `${word} q /Mix gs 1 1 0 rg ${box} f Q`],
    ["under a box that is clipped to a triangle", `${word} q 40 190 m 90 190 l 90 215 l W n 1 g ${box} f Q`],
    ["under a frame", `${word} ${box} 46 196 38 13 re f*`],
    ["half under a box", `${word} 1 g 45 195 15 15 re f`],
    ["under a half-clear line", `${word} q /Half gs ${line} Q`],
    ["under a dashed line", `${word} [2] 0 d ${line}`],
    ["under a line that its graphics state dashes", `${word} /Dash gs ${line}`],
    ["under a patterned line", `${word} /Pattern CS /P SCN ${line}`],
    ["under a line that is squeezed thin", `${word} q 9 0 0 0.1 0 203 cm 15 w 5 0 m 10 0 l S Q`],
    ["inside a thick frame", `${word} 5 w 40 190 50 25 re S`],
    ["under a half-clear rounded shape", `${word} q /Half gs ${pill} f Q`],
    ["inside a rounded ring", `${word} ${pill} 48 198 28 10 re f*`],
    ["in the corner that a triangle leaves", `${word} 45 195 m 85 195 l 85 210 l f`],
    ["in the hollow of a star", `${word} 62 290 m 113 130 l -24 230 l 148 230 l 11 130 l f*`],
    ["on a rounded shape", `0.8 g ${pill} f 0 g ${word}`],
    ["with no opacity on a scan", `${image} ${clear}`],
    ["with no opacity under a scan", `${clear} ${image}`],
    ["under a scan", `${word} ${image}`],
    ["under a box under a scan", `${word} 1 g ${box} f ${image}`],
    ["drawn again over its cover", `${word} 1 g ${box} f 0 g ${word}`],
    ["drawn in white and then in black", `1 g ${word} 0 g ${word}`],
    ["white on a dark band", `${box} f 1 g ${word}`],
    ["white on a picture", `${image} 1 g ${word}`],
    ["white on a shading", `q ${box} W n /S sh Q 1 g ${word}`],
    ["white on a broad stroke", `20 w 40 209 m 90 209 l S 1 g ${word}`],
    ["white with an outline", `1 g ${text("2 Tr (word) Tj 0 Tr")}`],
    ["black on a spot colour", `/Spot cs 1 scn ${box} f 0 g ${word}`],
    ["of a scan's layer", `1 g ${text("3 Tr (word) Tj 0 Tr")} ${box} f`],
  ])("keeps text %s", async (_, content) => {
    expect(await textsOf(`${content} ${other}`, { resources })).toEqual(["word", "other"]);
  });

  it("keeps a page that has only text with no opacity", async () => {
    expect(await textsOf(clear, { resources })).toEqual(["word"]);
  });

  it.each([
    ["/Square /IC [0 0 0]", ["other"]],
    ["/Circle /IC [1]", ["other"]],
    ["/Square /C [0 0 0]", ["word", "other"]],
    ["/Square /IC [0 0 0] /CA 0.4", ["word", "other"]],
    ["/Square /IC [1 1 0] /BM /Multiply", ["word", "other"]],
    ["/Square /IC [0 0 0] /RD [20 0 0 0]", ["word", "other"]],
  ])("draws %s, which has no appearance, as a viewer does", async (entries, expected) => {
    const page = `/Annots [<< /Subtype ${entries} /Rect [40 190 85 215] >>]`;
    expect(await textsOf(`${word} ${other}`, { page })).toEqual(expected);
  });

  it("reads a correction that is drawn letter by letter over its cover", async () => {
    const spelled = (amount: string) => text([...amount].map((sign) => `(${sign}) Tj`).join(" "));
    expect(await textsOf(`${spelled("1,260")} 1 g ${box} f 0 g ${spelled("1,485")}`)).toEqual(["1,485"]);
    expect(await textsOf(`${spelled("1,260")} 1 g ${box} f 0 g ${spelled("1,260")}`)).toEqual(["1,260"]);
  });

  it("leaves out text under a small picture that has other text on it", async () => {
    expect(await textsOf(`${text("(3100) Tj")} ${image} ${text("(2750) Tj")}`)).toEqual(["2750"]);
  });

  it("leaves out text under a filled rectangle annotation", async () => {
    const page = "/Annots [<< /Subtype /Square /Rect [45 195 85 210] /AP << /N 5 0 R >> >>]";
    expect(await textsOf(word + other, { page, objects: [stream("1 g 0 0 40 15 re f", "/BBox [0 0 40 15]")] })).toEqual(
      ["other"],
    );
  });

  it("ends a word that is cut off at its cell's edge", async () => {
    expect(await textsOf(`q 0 0 72 300 re W n ${text("(long name) Tj")} Q ${text("24 0 Td (next) Tj")}`)).toEqual([
      "long",
      "next",
    ]);
  });
});

describe("check boxes", () => {
  const label = text("(Hall) Tj");
  const square = "35 199 9 9 re S";
  const rounded =
    "37 199 m 42 199 l 43 199 44 200 44 201 c 44 206 l 44 207 43 208 42 208 c 37 208 l 36 208 35 207 35 206 c 35 201 l 35 200 36 199 37 199 c";
  const tick = "36 204 m 39 201 l 44 207.5 l S";

  it.each([
    ["an empty square", square, "☐ Hall"],
    ["a crossed square", `${square} 35 199 m 44 208 l 35 208 m 44 199 l S`, "☒ Hall"],
    ["a ticked square", `${square} ${tick}`, "☑ Hall"],
    ["a square with a typed X", `${square} ${text("-13.5 0 Td (X) Tj")}`, "☒ Hall"],
    ["four thin fills", "35 199 9 .5 re 35 207.5 9 .5 re 35 199 .5 9 re 43.5 199 .5 9 re f", "☐ Hall"],
    ["a rounded square", `${rounded} S`, "☐ Hall"],
    ["a filled and ticked one", `0 0 1 rg ${rounded} f 0 g ${tick}`, "☑ Hall"],
    ["a square with a solid mark", `${square} 37 201 5 5 re f`, "☑ Hall"],
    ["no chart's key", "1 0 0 rg 35 199 9 9 re B 0 g", "Hall"],
    ["no cell of a grid", `${square} 26 199 9 9 re S`, "Hall"],
  ])("reads %s", async (_, shapes, expected) => {
    expect(await pageText(`${shapes} ${label}`)).toBe(expected);
  });

  it.each([
    ["Off", "☐ Hall"],
    ["Yes", "☑ Hall"],
  ])("reads a field that is %s once, whatever is drawn under it", async (state, expected) => {
    const page = `/Annots [<< /Subtype /Widget /FT /Btn /AS /${state} /Rect [35 199 44 208] >>]`;
    expect(await pageText(`${square} ${label}`, { page })).toBe(expected);
  });

  it("reads a grid of boxes that stand far from their labels, but not boxes for letters", async () => {
    const grid = (pitch: number) =>
      [199, 179].flatMap((y) => [200, 200 + pitch].map((x) => `${x} ${x > 200 ? y + 2 : y} 9 9 re S`)).join(" ");
    const labels = text("(Hall) Tj 0 -20 Td (Yard) Tj");
    const cross = "200 179 m 209 188 l 200 188 m 209 179 l S";
    expect(await textsOf(`${labels} ${grid(50)} ${cross}`)).toEqual(["Hall", "☐", "☐", "Yard", "☒", "☐"]);
    expect(await textsOf(`${labels} ${grid(12)}`)).toEqual(["Hall", "Yard"]);
  });

  it("reads the boxes that LibreOffice draws in place of Wingdings", async () => {
    const objects = [stream("2 beginbfchar <01> <f0a8> <02> <f0fe> endbfchar")];
    const font = "<< /Subtype /TrueType /BaseFont /OpenSymbol /ToUnicode 5 0 R >>";
    expect(await textsOf(text("/F 10 Tf <01> Tj 30 0 Td <02> Tj"), { font, objects })).toEqual(["☐", "☑"]);
  });

  it("tells OpenSymbol's crossed box from its xi by the width", async () => {
    const objects = [stream("2 beginbfchar <01> <f078> <02> <f078> endbfchar")];
    const font = "<< /Subtype /TrueType /BaseFont /OpenSymbol /FirstChar 1 /Widths [605 493] /ToUnicode 5 0 R >>";
    expect(await textsOf(text("/F 10 Tf <01> Tj 30 0 Td <02> Tj"), { font, objects })).toEqual(["☒", "\uf078"]);
  });

  it("reads the boxes of Wingdings", async () => {
    const font = "<< /Subtype /TrueType /BaseFont /Wingdings-Regular /Encoding /WinAnsiEncoding >>";
    expect(await textsOf(text("/F 10 Tf (\\250 \\376 \\375 q) Tj"), { font })).toEqual(["☐", "☑", "☒", "☐"]);
  });
});

describe("blanks", () => {
  const value = (x: number, typed: string) => text(`${x} 1.5 Td (${typed}) Tj`);
  const below = text("0 -12 Td (Signed) Tj");

  it.each([
    ["underscores", text("(I, ________, owe ______ euros) Tj") + below + value(20, "Ann") + value(104, "35")],
    ["dots", text("(I, ........, owe ...... euros) Tj") + below + value(20, "Ann") + value(104, "35")],
    [
      "rules",
      `${text("(I,) Tj 66 0 Td (, owe) Tj 78 0 Td (euros) Tj")} 68 198 48 .5 re 152 198 36 .5 re f ${below}${value(20, "Ann")}${value(104, "35")}`,
    ],
  ])("puts values typed on %s into their sentence", async (_, content) => {
    expect((await textsOf(content)).join(" ")).toBe("I, Ann , owe 35 euros Signed");
  });

  it.each([
    ["underscores", "(Town: __________) Tj", "", undefined],
    ["a rule", "(Town:) Tj", "85 198 90 .5 re f", undefined],
    ["a box", "(Town:) Tj", "85 195 90 16 re S", undefined],
    ["nothing", "(Town:) Tj", "", true],
  ])("takes a typewriter's face on %s for a value or for code", async (_, label, shapes, code) => {
    const runs = await runsOf(`${shapes} ${text(`/F 10 Tf ${label}`)} ${value(40, "Leeds")}`);
    expect(runs.at(-1)).toEqual({ text: code ? "Leeds" : "Town: Leeds", code });
  });

  it("leaves an empty blank as it is", async () => {
    expect(await textsOf(text("(Name:______) Tj"))).toEqual(["Name:______"]);
  });

  it.each([
    ["on the baseline", 400, "74.6 200 3.4 .4 re f 84.6 200 3.4 .4 re f"],
    ["below it", 820, "74.9 197.6 6.3 .4 re f 89.1 197.6 6.3 .4 re f"],
  ])("reads underscores that are drawn as rules %s", async (_, gap, rules) => {
    const content = text(`[(pick) -${gap} (n) -${gap} (best)] TJ`) + rules;
    expect(await contentOf(onePage(content))).toMatchObject({ words: [{ text: "pick_n_best" }], rules: [] });
  });
});

describe("logical order", () => {
  const devanagari = mappedFont(["ि", "क", "स्", "थ", "त", "ध", "म", "र्", " "], "8 [0]");

  it("puts a vowel sign after its consonants, and the hook of an r before them", async () => {
    expect(await textsOf(text(`/F 10 Tf ${codes(1, 3, 4, 1, 5, 9, 6, 7, 8)} Tj`), devanagari)).toEqual([
      "स्थिति",
      "धर्म",
    ]);
  });

  it("leaves syllables that are stored as typed", async () => {
    expect(await textsOf(text(`/F 10 Tf ${codes(3, 4, 1, 5, 1)} Tj`), devanagari)).toEqual(["स्थिति"]);
  });

  it.each([
    ["12-10", "10-12"],
    ["%15", "15%"],
    ["14-03-2025", "2025-03-14"],
    ["10-12", "10-12"],
    ["1,437.50", "1,437.50"],
  ])("reads %s, shown after an Arabic word, as %s", async (shown, typed) => {
    const content = text(`(${shown} ) Tj /F 10 Tf ${codes(2, 1)} Tj`);
    expect(await pageText(content, mappedFont(["م", "ن"]))).toBe(`من ${typed}`);
  });
});

describe("faulty and unusual streams", () => {
  it.each([
    ["ASCII85", "/F [/A85 /Fl] ID abEI\n(cd~>"],
    ["raw", "/W 8 /H 1 /BPC 8 /CS /G ID a EI (bc"],
  ])("reads on after %s image data that holds an EI", async (_, image) => {
    expect(await textsOf(`BI ${image} EI ${text("(after) Tj")}`)).toEqual(["after"]);
  });

  it("loses no text to an operator inside an array", async () => {
    expect(await textsOf(text("[(one) 0 Tc -600 (two) 0 Tw -600 (three)] TJ [2] 0 d"))).toEqual([
      "one",
      "two",
      "three",
    ]);
  });
});

it("finds by index just the rectangles that a search of all finds", () => {
  const rect = fc
    .tuple(fc.integer({ min: -50, max: 300 }), fc.integer({ min: -50, max: 300 }), fc.nat(80), fc.nat(80))
    .map(([x0, top, width, height]) => ({ x0, top, x1: x0 + width, bottom: top + height }));
  const property = fc.property(fc.array(rect), rect, (all, box) => {
    const touching = all.filter(
      (one) => one.x0 <= box.x1 && one.x1 >= box.x0 && one.top <= box.bottom && one.bottom >= box.top,
    );
    expect(new RowIndex(all).near(box)!.sort((a, b) => all.indexOf(a) - all.indexOf(b))).toEqual(touching);
  });
  fc.assert(property, { seed: 1 });
});

describe("radio buttons", () => {
  const circle = (x: number, r = 4.5) =>
    `${x + r} 203 m ${x + r} ${203 + r / 2} ${x + r / 2} ${203 + r} ${x} ${203 + r} c ` +
    `${x - r / 2} ${203 + r} ${x - r} ${203 + r / 2} ${x - r} 203 c ` +
    `${x - r} ${203 - r / 2} ${x - r / 2} ${203 - r} ${x} ${203 - r} c ` +
    `${x + r / 2} ${203 - r} ${x + r} ${203 - r / 2} ${x + r} 203 c`;
  const labels = text("(Yes) Tj 100 0 Td (No) Tj");

  it.each([
    ["a dot", `${circle(40)} S ${circle(140)} S ${circle(140, 2)} f`, "☐ Yes ☑ No"],
    ["a filled circle", `${circle(40)} B ${circle(140)} S`, "☑ Yes ☐ No"],
    ["no bullets", `${circle(40)} S ${circle(140)} S`, "Yes No"],
    ["no rating", `${circle(180)} f ${[192, 204, 216, 228].map((x) => `${circle(x)} S`).join(" ")}`, "Yes No"],
  ])("reads %s", async (_, shapes, expected) => {
    expect((await textsOf(`${shapes} ${labels}`)).join(" ")).toBe(expected);
  });
});
