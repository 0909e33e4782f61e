import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readPage } from "../../src/layout/read-page.ts";
import { BOLD, elementsOf, line, lines, MONO, markdownOf, page, prose, REGULAR } from "./page-builder.ts";

const textOf = (...words) => readPage(page(words)).text;
/** The labels, such as A1, in the order read. */
const labelsOf = (...words) =>
  textOf(...words)
    .match(/\b[A-Z]\d\b/g)!
    .join(" ");
const rowByRow = (...words) => words.flat().sort((a, b) => a.baseline - b.baseline || a.x0 - b.x0);
const [LEFT, RIGHT] = [60, 310];

function turned(words, rotation) {
  return words.map((word) => {
    const { x0, top, x1, bottom, baseline } = word;
    const place = {
      90: { x0: 600 - bottom, top: x0, x1: 600 - top, bottom: x1, baseline: 600 - baseline },
      180: { x0: 600 - x1, top: 800 - bottom, x1: 600 - x0, bottom: 800 - top, baseline: 800 - baseline },
      270: { x0: top, top: 800 - x1, x1: bottom, bottom: 800 - x0, baseline },
    }[rotation];
    return { ...word, ...place, rotation };
  });
}

/** The words stand in the order given, from the right. */
const fromRight = (words) => words.map((word) => ({ ...word, x0: 600 - word.x1, x1: 600 - word.x0 }));

describe("columns", () => {
  const title = line("T1 A title that spans both of the columns", 140, 170, { size: 16 });
  const left = [...lines(prose("A1", 6), LEFT, 200), ...lines(prose("A2", 6), LEFT, 290)];
  const right = [...lines(prose("B1", 6), RIGHT, 200), ...lines(prose("B2", 6), RIGHT, 290)];

  test.each([
    ["column by column", [...title, ...left, ...right]],
    ["from the last to the first", [...right, ...left, ...title]],
    ["row by row across the gutter", rowByRow(title, left, right)],
  ])("drawn %s are read in turn under their title", (_, words) => {
    expect(labelsOf(words)).toBe("T1 A1 A2 B1 B2");
  });

  test("start afresh under a caption that spans them", () => {
    const caption = lines(prose("C1", 1, 90), LEFT, 380);
    const below = [...lines(prose("D1", 4), LEFT, 410), ...lines(prose("E1", 4), RIGHT, 410)];
    expect(labelsOf(left, right, caption, below)).toBe("A1 A2 B1 B2 C1 D1 E1");
  });

  test("end before a short heading that follows both", () => {
    expect(
      labelsOf(left, right, line("H1 Next", LEFT, 375, { font: BOLD }), lines(prose("C1", 3, 90), LEFT, 398)),
    ).toBe("A1 A2 B1 B2 H1 C1");
  });

  test("keep the headings that open them", () => {
    const column = (x, heading, label) => [
      ...line(heading, x, 60, { size: 13, font: BOLD }),
      ...lines(prose(label, 9), x, 76),
    ];
    expect(labelsOf(column(LEFT, "H1 Sea", "A1"), column(RIGHT, "H2 Land", "B1"))).toBe("H1 A1 H2 B1");
  });

  test("are not joined by an equation's number", () => {
    const equation = [...line("x = y", 120, 272), ...line("(3)", 265, 272)];
    const first = [...lines(prose("A1", 5), LEFT, 200), ...equation, ...lines(prose("A2", 5), LEFT, 296)];
    expect(labelsOf(first, lines(prose("B1", 13), 300, 200))).toBe("A1 A2 B1");
  });

  test("are read before their footnotes, and the page's number last", () => {
    const note = (text, x) => line(text, x, 380, { size: 8 });
    expect(
      labelsOf(left, note("1 N1 first note", LEFT), line("P1", LEFT, 760), right, note("2 N2 second note", RIGHT)),
    ).toBe("A1 A2 B1 B2 N1 N2 P1");
  });

  test.each([90, 180, 270])("turned by %d degrees are read as if upright", (rotation) => {
    expect(textOf(turned([...title, ...left, ...right], rotation))).toBe(textOf(title, left, right));
  });
});

test("a sidebar does not cut into the paragraph that wraps around it", () => {
  const body = [...lines(prose("A1", 7, 60).slice(0, -1), LEFT, 200), ...lines(prose("then", 3, 94), LEFT, 272)];
  const text = textOf(lines(prose("S1", 5, 30), 400, 200, { size: 8 }), body);
  expect(text.split("\n\n").map((block) => block.slice(0, 2))).toEqual(["A1", "S1"]);
});

test("a form's values follow their names, though drawn after all of them", () => {
  const words = [lines(["Name:", "Town:", "Boat:"], LEFT, 200), lines(["North Depot", "Elmford", "Gull"], 160, 200)];
  expect(textOf(...words).split(/\n+/)).toEqual(["Name: North Depot", "Town: Elmford", "Boat: Gull"]);
});

test("a raised mark that is drawn later stays in its line", () => {
  expect(textOf(line("The tide  turns at noon", LEFT, 200), line("12", 100.5, 195, { size: 6 }))).toBe(
    "The tide 12 turns at noon",
  );
});

test("vertical writing is read down each line, from the right", () => {
  const words = turned(lines(["山の図書館は朝に", "開きます。"], 100, 200), 90);
  expect(textOf(words.toReversed())).toBe("山の図書館は朝に\n開きます。");
});

describe("right-to-left text", () => {
  const hebrew = (label) => [
    `${label} ספר חדש מאוד על בית ירוק גדול בעיר`,
    ...Array(4).fill("ספר חדש מאוד על בית ירוק גדול בעיר אחת"),
  ];

  test("starts in the right column", () => {
    expect(labelsOf(rowByRow(fromRight([...lines(hebrew("A1"), LEFT, 200), ...lines(hebrew("B1"), RIGHT, 200)])))).toBe(
      "A1 B1",
    );
  });

  test.each([
    ["ספר על Server Quire בבית", "ספר על Quire Server בבית"],
    ["ספר על 10 Windows בבית", "ספר על Windows 10 בבית"],
    ["ספר חדש משנת .2020", "ספר חדש משנת 2020."],
  ])("that shows %s from the right is %s", (shown, read) => {
    expect(textOf(rowByRow(fromRight(line(shown, LEFT, 200))))).toBe(read);
  });

  test("inside an English line is turned round alone", () => {
    expect(textOf(line("The words חדש ספר mean a book", LEFT, 200))).toBe("The words ספר חדש mean a book");
  });
});

test("an empty page has no text", () => {
  expect(textOf()).toBe("");
  expect(elementsOf([page([])])).toEqual([[]]);
});

test("every word appears once, with its box, and in the same order in the elements", () => {
  const block = fc.record({
    x: fc.integer({ min: 0, max: 500 }),
    y: fc.integer({ min: 10, max: 780 }),
    size: fc.constantFrom(6, 10, 10, 18),
    font: fc.constantFrom(REGULAR, REGULAR, BOLD, MONO),
    rotation: fc.constantFrom(0, 0, 0, 90, 180, 270),
    marker: fc.constantFrom("", "", "• ", "1. "),
    gap: fc.constantFrom(" ", " ", "      "),
    widths: fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 1, maxLength: 6 }),
  });
  const ids = (text) => text.match(/W\d+x/g) ?? [];
  fc.assert(
    fc.property(fc.array(block, { maxLength: 12 }), (blocks) => {
      let count = 0;
      const content = page(
        blocks.map(({ x, y, rotation, marker, gap, widths, ...style }) => {
          const words = lines(
            widths.map((width) => marker + Array.from({ length: width }, () => `W${count++}x`).join(gap)),
            x,
            y,
            style,
          );
          return rotation ? turned(words, rotation) : words;
        }),
      );
      const { text, spans, boxes } = readPage(content);
      const read = content.words.map((_, i) => `${text.slice(spans[2 * i], spans[2 * i + 1])} ${boxes[4 * i]}`);
      expect(read.sort()).toEqual(content.words.map((word) => `${word.text} ${Math.fround(word.x0)}`).sort());
      const [elements] = elementsOf([content]);
      expect(ids(elements.map((element) => element.text).join(" "))).toEqual(ids(text));
      expect(ids(markdownOf([content])).sort()).toEqual(ids(text).sort());
    }),
    { seed: 11, numRuns: 300 },
  );
});

test("an address keeps its lines together in the text", () => {
  const address = ["North Depot", "12 Quay Street", "Elmford"];
  expect(textOf(lines(address, LEFT, 200), line("Dear member,", LEFT, 260))).toBe(
    `${address.join("\n")}\n\nDear member,`,
  );
});
