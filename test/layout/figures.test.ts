import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cropPage } from "../../src/layout/crop-page.ts";
import { readPage } from "../../src/layout/read-page.ts";
import { BOLD, blocksOf, elementsOf, line, lines, markdownOf, page, prose } from "./page-builder.ts";

const rect = (x0, top, x1, bottom) => ({ x0, top, x1, bottom });
const fill = (x0, top, x1, bottom, color = 0x336699) => ({ ...rect(x0, top, x1, bottom), color });
const frame = (x0, top, x1, bottom) => [
  ...[top, bottom].map((y) => rect(x0, y, x1, y)),
  ...[x0, x1].map((x) => rect(x, top, x, bottom)),
];
const PROSE = [lines(prose("Above", 4, 90), 60, 140), lines(prose("Below", 4, 90), 60, 460)];
const PHOTO = rect(150, 220, 450, 380);
const pageWith = (graphics, ...words) => page([...PROSE, ...words], 1, graphics);
const figuresIn = (...pages): any[] =>
  blocksOf(pages).flatMap((blocks) => blocks.filter(({ kind }) => kind === "figure"));
const kindsOf = (content) => elementsOf([content])[0].map(({ kind }) => kind);

describe("one figure, in its place, is made of", () => {
  test.each([
    ["an image", { images: [PHOTO] }],
    ["strips", { images: Array.from({ length: 16 }, (_, i) => rect(150, 220 + 10 * i, 450, 230 + 10 * i)) }],
    ["curves over axes", { drawings: [rect(150, 220, 450, 340), rect(150, 260, 450, 380)] }],
    [
      "bars on an axis",
      {
        fills: [220, 300, 260].map((top, i) => fill(160 + 100 * i, top, 220 + 100 * i, 380)),
        rules: [rect(150, 380, 450, 380)],
      },
    ],
  ])("%s", (_, graphics) => {
    expect(kindsOf(pageWith(graphics))).toEqual(["PARAGRAPH", "FIGURE", "PARAGRAPH"]);
    expect(figuresIn(pageWith(graphics))[0].boxes).toEqual([{ pageNumber: 1, ...PHOTO }]);
  });

  test("panels over one caption", () => {
    const images = [rect(100, 220, 260, 380), rect(340, 220, 500, 380)];
    const words = [
      line("(a) Ebb", 160, 392, { size: 8 }),
      line("Figure 1: The wall at the ebb and at the flood of the tide", 150, 412),
    ];
    expect(figuresIn(pageWith({ images }, ...words))).toMatchObject([
      { labels: "(a) Ebb", boxes: [{ x0: 100, x1: 500 }] },
    ]);
  });
});

test.each([
  ["under", 396],
  ["over", 212],
])("figures side by side each have the caption %s them", (_, baseline) => {
  const images = [rect(100, 220, 280, 380), rect(320, 220, 500, 380)];
  const captions = [line("Figure 1: Ebb", 140, baseline), line("Figure 2: Flood", 360, baseline)];
  expect(figuresIn(pageWith({ images }, ...captions)).map(({ caption }) => caption)).toEqual([
    "Figure 1: Ebb",
    "Figure 2: Flood",
  ]);
});

test("rounded bars behind a few words are no figure", () => {
  const drawings = [rect(60, 240, 540, 266), rect(60, 268, 520, 294)];
  const words = [line("Amount due 410.00", 70, 257), line("Pay by Friday", 70, 285)];
  expect(figuresIn(pageWith({ drawings }, ...words))).toEqual([]);
});

test("a chart's labels are its own, and stay in the page's text", () => {
  const labels = [
    line("High water", 250, 250, { size: 13, font: BOLD }),
    line("40", 135, 228),
    line("Hours", 280, 394),
  ];
  const content = pageWith(
    { drawings: [PHOTO, rect(150, 300, 450, 380)] },
    ...labels,
    line("Source: Harbour office", 150, 420),
  );
  expect(kindsOf(content)).toEqual(["PARAGRAPH", "FIGURE", "PARAGRAPH", "PARAGRAPH"]);
  expect(figuresIn(content)).toMatchObject([{ labels: "40\nHigh water\nHours", source: { isRaster: false } }]);
  expect(readPage(content).text).toContain("40\nHigh water\nHours");
});

test("a picture across a gutter does not mix the columns", () => {
  const column = (label, x) => [lines(prose(`${label}1`, 12), x, 200), lines(prose(`${label}2`, 6), x, 360)];
  const content = page([...column("A", 60), ...column("B", 310)], 1, { images: [rect(270, 240, 330, 300)] });
  expect(figuresIn(content)).toHaveLength(1);
  expect(readPage(content).text.match(/[AB]\d/g)).toEqual(["A1", "A2", "B1", "B2"]);
});

describe("no figure is made of", () => {
  const fields = lines(["Name", "Town", "Boat"], 70, 250, { pitch: 4 });

  test.each([
    ["a page's scan", { images: [rect(0, 0, 600, 800)] }, []],
    ["a scan in strips", { images: [0, 1, 2, 3].map((i) => rect(0, 200 * i, 600, 200 * i + 200)) }, []],
    ["a band along the edge", { images: [rect(0, 0, 600, 110)] }, []],
    ["a letterhead's logo", { images: [rect(60, 30, 160, 90)] }, []],
    ["an icon", { images: [rect(60, 300, 78, 318)] }, []],
    ["a panel behind running text", { drawings: [rect(50, 120, 550, 200)] }, []],
    [
      "a banner behind a few words",
      { drawings: [rect(150, 260, 450, 320)] },
      line("Sign up for the tide tables", 220, 295),
    ],
    ["a form's boxes", { rules: [0, 1, 2].flatMap((i) => frame(60, 230 + 40 * i, 500, 270 + 40 * i)) }, fields],
  ])("%s", (_, graphics, words) => expect(figuresIn(pageWith(graphics, words))).toEqual([]));

  test("a logo on every page, though a picture in one place on each is", () => {
    const pages = (image) => [1, 2, 3].map((number) => page(PROSE, number, { images: [image] }));
    expect(figuresIn(...pages(rect(460, 560, 560, 640)))).toEqual([]);
    expect(figuresIn(...pages(PHOTO))).toHaveLength(3);
  });
});

test("part of a page has the part of a picture that is in it", () => {
  const part = cropPage(pageWith({ images: [PHOTO] }), rect(0, 300, 600, 600));
  expect(kindsOf(part)).toEqual(["FIGURE", "PARAGRAPH"]);
  expect(figuresIn(part)[0].boxes).toMatchObject([{ top: 300, bottom: 380 }]);
});

test("whatever is drawn, each word is once in the text and once in the Markdown", () => {
  const [x, y, side] = [550, 750, 250].map((max) => fc.integer({ min: 0, max }));
  const shapes = fc.array(
    fc.tuple(x, y, side, side).map(([left, top, width, height]) => fill(left, top, left + width, top + height)),
    { maxLength: 6 },
  );
  const texts = fc.array(fc.tuple(x, y, fc.constantFrom("", "Figure 1: ", "• "), fc.constantFrom(7, 10, 20)), {
    maxLength: 12,
  });
  const ids = (text) => (text.match(/W\d+x/g) ?? []).sort();
  fc.assert(
    fc.property(shapes, shapes, shapes, texts, (images, drawings, fills, placed) => {
      const words = placed.map(([left, baseline, start, size], i) => line(`${start}W${i}x`, left, baseline, { size }));
      const content = page(words, 1, { images, drawings, fills });
      const all = placed.map((_, i) => `W${i}x`).sort();
      expect(ids(readPage(content).text)).toEqual(all);
      expect(ids(markdownOf([content]))).toEqual(all);
    }),
    { seed: 14, numRuns: 300 },
  );
});

test("a picture keeps the link that covers it", () => {
  const urlWith = (area) =>
    figuresIn(pageWith({ images: [PHOTO], links: [{ ...area, url: "https://a.example/" }] }))[0].url;
  expect(urlWith(PHOTO)).toBe("https://a.example/");
  expect(urlWith(rect(150, 220, 200, 240))).toBeUndefined();
});

test("a formula on a diagram is one of its labels", () => {
  const font = { name: "Math", bold: false, italic: true, monospace: false, math: "italic" };
  const formula = line("y = x + b", 262, 300, { font }).map((word) => ({
    ...word,
    glyphs: [{ ...word, isMath: true, depth: 0 }],
  }));
  expect(kindsOf(pageWith({}, formula))).toContain("FORMULA");
  const diagram = pageWith(
    { drawings: [PHOTO, rect(160, 230, 440, 370)] },
    formula,
    line("Figure 1: Growth", 260, 400),
  );
  expect(kindsOf(diagram)).not.toContain("FORMULA");
  expect(figuresIn(diagram)[0].labels).toBe("y = x + b");
});
