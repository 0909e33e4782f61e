import { describe, expect, test } from "vitest";
import { readPage } from "../../src/layout/read-page.ts";
import { BOLD, elementsOf, line, lines, MONO, markdownOf, page, prose } from "./page-builder.ts";

const TEXT = prose("Body", 20, 80);
const BODY = lines(TEXT, 100, 200);
const ofKind = (kind, ...words) =>
  elementsOf([page(words)])[0].flatMap((each) => (each.kind === kind ? each.text : []));
const painted = (words, paint) =>
  words.map((word) => ({
    ...word,
    paint: { slant: 0, opacity: 1, isInvisible: false, isHollow: false, artifact: null, ...paint },
  }));

describe("a watermark", () => {
  const large = (style = {}) => line("DRAFT", 200, 330, { size: 60, ...style });
  const tiles = (style) => [150, 300, 450].flatMap((y) => line("Copy", 200, y, style));

  test.each([
    ["slanted and large", painted(large(), { slant: -45 })],
    ["pale, over the text", large({ color: 0xcccccc })],
    ["see-through", painted(large(), { opacity: 0.2 })],
    ["hollow", painted(large(), { isHollow: true })],
    ["small, slanted and tiled", painted(tiles({ color: 0xbbbbbb }), { slant: 30 })],
    ["marked as one", painted(line("Copy", 200, 236), { artifact: "watermark" })],
  ])("that is %s leaves the Markdown, and stays in the text", (_, words) => {
    const content = page([words, BODY]);
    expect(ofKind("WATERMARK", words, BODY)).toEqual([words.map(({ text }) => text).join(" ")]);
    expect(markdownOf([content])).toBe(TEXT.join(" "));
    expect(readPage(content).text).toContain(words[0].text);
  });

  test("may be a tilted stamp that touches one word or a rule", () => {
    const stamp = painted(line("PAID", 200, 510, { size: 30 }), { slant: -12 });
    expect(ofKind("WATERMARK", stamp, line("65.00", 215, 502), BODY)).toEqual(["PAID"]);
    expect(ofKind("WATERMARK", stamp, BODY)).toEqual([]);
    const [word] = stamp;
    const y = (word.top + word.bottom) / 2;
    const tall = { ...word, top: word.top - 5, bottom: word.bottom + 5 };
    expect(markdownOf([page([[tall], BODY], 1, { rules: [{ x0: 50, top: y, x1: 500, bottom: y }] })])).not.toContain(
      "PAID",
    );
  });

  test.each([
    ["a pale title", line("Tides", 100, 150, { size: 40, color: 0xaaaaaa })],
    ["a grey note", line("See the tables", 100, 500, { size: 8, color: 0xaaaaaa })],
    ["the labels of an axis", painted(line("Jan   Feb   Mar   Apr", 100, 500), { slant: -45 })],
    ["a crooked scan's heading", painted(line("Tides", 100, 170, { size: 24 }), { slant: 3 })],
    ["grey placeholders down a page", [500, 600, 700].flatMap((y) => line("none", 100, y, { color: 0xaaaaaa }))],
  ])("is not %s", (_, words) => expect(ofKind("WATERMARK", words, BODY)).toEqual([]));
});

describe("line numbers", () => {
  const numbers = (count, x, { first = 1, step = 1, pitch = 12, top = 200 } = {}) =>
    Array.from({ length: count }, (_, i) => line(`${first + i * step}`, x, top + i * step * pitch)).flat();

  test.each([
    ["beside each line", numbers(20, 70)],
    ["that go on from the page before", numbers(20, 70, { first: 95 })],
    ["on the right", numbers(20, 520)],
    ["beside every fifth line", numbers(4, 70, { first: 5, step: 5, top: 248 })],
    ["on a ruler of its own pitch", numbers(28, 60, { pitch: 24, top: 70 })],
  ])("%s are no part of the sentences", (_, words) => {
    const byLine = [...words, ...BODY].sort((a, b) => a.baseline - b.baseline || a.x0 - b.x0);
    expect(ofKind("LINE_NUMBERS", byLine)).toEqual([words.map(({ text }) => text).join(" ")]);
    expect(markdownOf([page([byLine])])).toBe(TEXT.join(" "));
  });

  test("are found inside a wide margin, such as LaTeX's", () => {
    expect(ofKind("LINE_NUMBERS", numbers(20, 124), lines(TEXT, 150, 200))).toHaveLength(1);
  });

  test("are found beside a transcript's short questions and answers", () => {
    const talk = Array.from({ length: 25 }, (_, i) => ["Q.   Where were you then?", "A.   At the quay."][i % 2]);
    const words = [numbers(25, 70, { pitch: 24, top: 90 }), lines(talk, 110, 90, { font: MONO, pitch: 2.4 })];
    expect(ofKind("LINE_NUMBERS", ...words)).toHaveLength(1);
  });

  test.each([
    ["a key", (i) => `part ${"abcdefgh"[i % 8]} of the pump`],
    ["a long list of names", (i) => `Harbour ${"ABCDEFGH"[i % 8]}`],
    ["the rows of a table", (i) => `rope and chain for the north quay          ${i * 7}          ${i * 13}`],
    ["the lines of a program", (i) => `total_${i} = add(total_${i}, the_next_reading_of_the_tide)`],
  ])("are not those of %s", (_, textOf) => {
    const texts = Array.from({ length: 40 }, (_each, i) => textOf(i));
    expect(ofKind("LINE_NUMBERS", numbers(40, 70), lines(texts, 100, 200))).toEqual([]);
  });
});

test("a scan's invisible text layer is not code, whatever its face", () => {
  const layer = painted(lines(["See page [4]; and {5}.", "The tide = high."], 100, 200, { font: MONO }), {
    isInvisible: true,
  });
  expect(ofKind("CODE", layer)).toEqual([]);
});

describe("a word in a gap of a table", () => {
  const row = (y) => [...line("Twine", 100, y), ...line("12.50", 400, y)];
  const red = (size) => line("PAID", 250, 520, { size, color: 0xcc0000 });
  const rows = [500, 520, 540].map(row);

  test.each([
    ["tilted and in colour", painted(red(10), { slant: -6 })],
    ["large, in colour and drawn afterwards", red(16)],
  ])("is a stamp when it is %s", (_, stamp) => {
    expect(ofKind("WATERMARK", ...rows, stamp)).toEqual(["PAID"]);
  });

  test("is a title where it stands to one side", () => {
    expect(ofKind("WATERMARK", ...rows, line("INVOICE", 480, 520, { size: 16, color: 0xcc0000 }))).toEqual([]);
  });

  test("is a cell when it is small, or drawn in its turn", () => {
    expect(ofKind("WATERMARK", ...rows, red(10))).toEqual([]);
    expect(ofKind("WATERMARK", rows[0], red(16), rows[1], rows[2])).toEqual([]);
  });
});

test("an address at the head of a page is no footnote", () => {
  const address = [line("Ann Lee", 100, 60, { font: BOLD }), line("7 High Street", 100, 72, { size: 8 })];
  expect(ofKind("FOOTNOTE", ...address, lines(["Invoice 20", "March"], 400, 50), BODY)).toEqual([]);
});
