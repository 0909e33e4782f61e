import { describe, expect, test } from "vitest";
import { assemblePages } from "../../src/layout/assemble-pages.ts";
import { structurePage } from "../../src/layout/structure-page.ts";
import { elementsIn } from "../support/tree.ts";
import { BOLD, elementsOf, ITALIC, line, lines, MONO, markdownOf, page, prose } from "./page-builder.ts";

const BODY = lines(prose("Body", 8, 80), 60, 400);
const read = (...words) => elementsOf([page(words)])[0];
const texts = (...words) => read(...words).map((element) => element.text);
/** The elements above a paragraph of body text. */
const aboveBody = (...words) => read(...words, BODY).slice(0, -1);
const kindOver = (text, style?) => aboveBody(line(text, 60, 378, style))[0].kind;

describe("paragraphs", () => {
  const starts = (...words) => texts(...words).map((text) => text.split(" ")[0]);

  test("start after extra space", () => {
    expect(starts(lines(prose("One", 3), 60, 200), lines(prose("Two", 3), 60, 241))).toEqual(["One", "Two"]);
  });

  test("start at an indent", () => {
    expect(starts(lines([...prose("One", 3), ...prose("   Two", 3)], 60, 200))).toEqual(["One", "Two"]);
  });

  test("start after a short line", () => {
    expect(starts(lines([...prose("One", 3), "so it ends.", ...prose("Two", 3)], 60, 200))).toEqual(["One", "Two"]);
  });

  test("hold together when double-spaced", () => {
    expect(starts(lines(prose("One", 6, 80), 60, 200, { pitch: 2.4 }))).toEqual(["One"]);
  });

  test("take their dropped initial", () => {
    const words = [
      line("T", 60, 224, { size: 36 }),
      lines(prose("he", 3, 40), 80, 200),
      lines(prose("so", 2), 60, 236),
    ];
    expect(starts(...words)).toEqual(["The"]);
  });

  test("are not made of an address", () => {
    expect(texts(lines(["North Depot", "12 Quay Street", "Elmford"], 60, 200))).toHaveLength(3);
  });

  test("join Chinese and Japanese lines without a space", () => {
    expect(texts(lines(["山の図書館は朝に", "開きます。"], 60, 200))).toEqual(["山の図書館は朝に開きます。"]);
  });

  test("are whole in the Markdown when a column's end splits them", () => {
    const first = lines([...prose("One", 3).slice(0, 2), "so the water came over the wall of the har-"], 60, 200);
    expect(markdownOf([page([first, lines(prose("bour", 3), 310, 200)])])).toMatch(/^One .* the harbour and .*\.$/);
  });
});

test.each([
  ["it is an exam-", "ple of that", "example"],
  ["it is an exam\u00ad", "ple of that", "example"],
  ["it is INTERNA-", "TIONAL news", "INTERNATIONAL"],
  ["it is a well-", "known thing", "well-known"],
  ["it is a rule-", "based thing", "rule-based"],
  ["in the Anglo-", "Saxon times", "Anglo-Saxon"],
  ["in years 1990-", "1995 it rose", "1990-1995"],
  ["a state-of-the-", "art machine", "state-of-the-art"],
  ["both the pre-", "and post-war", "pre- and"],
  ["re-sign or re-", "sign it again", "or re-sign"],
  ["database, data-", "base and data", ", database"],
])("%j before %j reads %j", (first, second, joined) => {
  expect(texts(lines([first, second], 60, 200))).toEqual([expect.stringContaining(joined)]);
});

describe("headings", () => {
  test.each([
    ["Tides", { size: 14 }],
    ["Tides", { font: BOLD }],
    ["Tides", { font: ITALIC }],
    ["Tides", { color: 0x2040a0 }],
    ["TIDES", {}],
    ["2.1 Tides", {}],
  ])("%s is one when set as %j", (text, style) => expect(kindOver(text, style)).toBe("HEADING"));

  test.each(["Never swim alone.", "12: end for", "Source: Harbour office", "(In thousands)", "Tides . . . . . . 14"])(
    "%s is none, though bold",
    (text) => expect(kindOver(text, { font: BOLD })).toBe("PARAGRAPH"),
  );

  test("a plain short line is none", () => expect(kindOver("Tides")).toBe("PARAGRAPH"));

  test("a title of widely spaced lines is one, and its author none", () => {
    const title = lines(["A Survey of the", "Northern Coasts"], 225, 200, { size: 20, pitch: 2 });
    const elements = aboveBody(title, line("Port Office", 261, 290, { size: 14 }), line("March 2020", 275, 320));
    expect(elements.map(({ kind, text }) => [kind, text])).toEqual([
      ["HEADING", "A Survey of the Northern Coasts"],
      ["PARAGRAPH", "Port Office"],
      ["PARAGRAPH", "March 2020"],
    ]);
  });

  test("tags mark one that looks like body text, but not a whole paragraph", () => {
    const content = page([line("Tides", 60, 200, { markId: 0 }), lines(prose("Body", 6), 60, 212, { markId: 1 })]);
    const tags = new Map([
      [0, { role: "H2", element: 0 }],
      [1, { role: "H1", element: 1 }],
    ]);
    expect(elementsIn(assemblePages([structurePage(content, tags)], [])[0])).toMatchObject([
      { kind: "HEADING", text: "Tides", level: 2 },
      { kind: "PARAGRAPH" },
    ]);
  });
});

describe("lists", () => {
  test("nest by indent, and keep an item's lines together", () => {
    const list = lines(
      ["1. Pack the things that we need for the", "   walk along the coast", "   • Tent", "   • Stove", "2. Walk"],
      60,
      200,
    );
    expect(markdownOf([page([list, BODY])]).split("\n\n")[0]).toBe(
      "1. Pack the things that we need for the walk along the coast\n   - Tent\n   - Stove\n2. Walk",
    );
  });

  test.each([
    ["a citation", ["3) The boats are faster than those of Smith", "[42] and carry a good deal more than them."]],
    ["an inline count", ["We gain: 1) Time. 2) Room for more boats.", "3) A quay that is safe from the winter sea."]],
  ])("do not start at %s that a line happens to begin with", (_, wrapped) => {
    expect(aboveBody(lines(wrapped, 60, 200))).toHaveLength(1);
  });

  test("may have bullets that are drawn as shapes", () => {
    const drawings = [195, 207].map((top) => ({ x0: 62, top, x1: 65.5, bottom: top + 3.5 }));
    const markdown = markdownOf([page([lines(["tent", "stove"], 72, 200), BODY], 1, { drawings })]);
    expect(markdown.split("\n\n")[0]).toBe("- tent\n- stove");
  });

  test("do not start at a number in the middle of a sentence", () => {
    expect(
      aboveBody(
        lines(["The height of the tide is given in table", "2. It is measured at the foot of the pier."], 60, 200),
      ),
    ).toMatchObject([{ kind: "PARAGRAPH" }]);
  });
});

test("code keeps its indents and blank lines", () => {
  const code = ["def tide(hour):", "    high = hour % 12", "", "    return high"];
  expect(aboveBody(lines(code, 60, 200, { font: MONO }))).toMatchObject([{ kind: "CODE", text: code.join("\n") }]);
});

test("prose in a typewriter's font is not code", () => {
  expect(read(lines(prose("Body", 8), 60, 200, { font: MONO }))).toMatchObject([{ kind: "PARAGRAPH" }]);
});

test("a caption is told from a sentence about a figure", () => {
  expect(kindOver("Figure 2.1: Tides", { font: BOLD })).toBe("CAPTION");
  expect(kindOver("Figure 2.1 shows the tides.")).toBe("PARAGRAPH");
});

test("footnotes are small, marked and under the body", () => {
  const elements = read(BODY, lines(["1 See the tide tables.", "2 At noon."], 60, 600, { size: 8, pitch: 1.8 }));
  expect(elements.map((element) => element.kind)).toEqual(["PARAGRAPH", "FOOTNOTE", "FOOTNOTE"]);
});

test("an element's box holds its words", () => {
  expect(read(BODY)[0].box).toEqual({ pageNumber: 1, x0: 60, top: 392, x1: 460, bottom: 486 });
});

test("a citation that starts an item's second line starts no item", () => {
  const item = ["• The tide is highest at the foot of the old pier", "  [2] and lowest at the mouth of the river."];
  expect(aboveBody(lines(item, 60, 200))).toMatchObject([{ kind: "LIST_ITEM" }]);
});

test("a caption's label and title are one across a tab stop", () => {
  expect(aboveBody(line("Table 2-1.        Tides by month", 60, 200, { font: BOLD }))).toMatchObject([
    { kind: "CAPTION", text: "Table 2-1. Tides by month" },
  ]);
});

describe("in a row of cards under a title", () => {
  const row = (cells, baseline, size) => cells.flatMap((text, i) => line(text, 60 + 260 * i, baseline, { size }));
  const under = (...words) =>
    aboveBody(line("The Harbour Trust", 60, 200, { size: 24 }), ...words)
      .slice(1)
      .map(({ kind, text }) => `${kind} ${text}`);

  test("small labels head the larger words under them", () => {
    expect(under(row(["Our Aim", "Our Work"], 260, 10), row(["Safe berths", "Mending walls"], 284, 15))).toEqual([
      "HEADING Our Aim",
      "PARAGRAPH Safe berths",
      "HEADING Our Work",
      "PARAGRAPH Mending walls",
    ]);
  });

  test("names over small print are authors", () => {
    expect(
      under(row(["First Author", "Second Author"], 260, 13), row(["Port Office", "Pier Office"], 274, 10)),
    ).toEqual(["PARAGRAPH First Author", "PARAGRAPH Port Office", "PARAGRAPH Second Author", "PARAGRAPH Pier Office"]);
  });
});

test("a cross before an item is kept, since it denies the item", () => {
  expect(markdownOf([page([lines(["✓ Backups", "✗ Phone support"], 100, 200)])])).toBe("- Backups\n- ✗ Phone support");
});
