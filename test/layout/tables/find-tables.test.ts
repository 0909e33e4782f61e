import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findTables } from "../../../src/layout/tables/find-tables.ts";
import { tableRows } from "../../../src/model/table.ts";
import { blankPage, drawPage, rowsOn, wordAt, xOf } from "./draw-page.ts";
import { expectFullCover } from "./expect-full-cover.ts";

const CROPS = [
  ["Crop", "Area", "Yield"],
  ["Winter wheat", "1,200", "8.1"],
  ["Barley", "640", "6.4"],
  ["Oats", "95", "5.5"],
];

const RULED = `
+--------------+-------+-------+
| Crop         | Area  | Yield |
+--------------+-------+-------+
| Winter wheat | 1,200 |   8.1 |
+--------------+-------+-------+
| Barley       |   640 |   6.4 |
+--------------+-------+-------+
| Oats         |    95 |   5.5 |
+--------------+-------+-------+`;

const BORDERLESS = `
Crop            Area     Yield
Winter wheat   1,200       8.1
Barley           640       6.4
Oats              95       5.5`;

const PROSE = `
The harvest came in late this year, after a wet spring
that kept the drills out of the fields until April, and
most growers chose to sow less than they had planned.`;

describe("styles", () => {
  test.each(
    Object.entries({
      ruled: RULED,
      borderless: BORDERLESS,
      "between paragraphs": `${PROSE}\n${BORDERLESS}\n${PROSE}`,
      "horizontal rules alone": `
--------------------------------
 Crop           Area     Yield
--------------------------------
 Winter wheat   1,200      8.1
 Barley           640      6.4
 Oats              95      5.5
--------------------------------`,
      "ruled columns with unruled rows": `
+--------------+-------+-------+
| Crop         | Area  | Yield |
+--------------+-------+-------+
| Winter wheat | 1,200 |   8.1 |
| Barley       |   640 |   6.4 |
| Oats         |    95 |   5.5 |
+--------------+-------+-------+`,
      "unruled columns inside a ruled one": `
+--------------+---------------+
| Crop         |  Area   Yield |
+--------------+---------------+
| Winter wheat | 1,200     8.1 |
| Barley       |   640     6.4 |
| Oats         |    95     5.5 |
+--------------+---------------+`,
      "shaded rows": `
Crop            Area     Yield @shade
Winter wheat   1,200       8.1
Barley           640       6.4 @shade
Oats              95       5.5`,
      "dot leaders": `
Crop                  Area     Yield
Winter wheat ....... 1,200       8.1
Barley..............   640       6.4
Oats . . . . . . . .    95       5.5`,
      "rules under the figures alone": `
               ------------------
Crop            Area      Yield
               ------------------
Winter wheat   1,200        8.1
Barley           640        6.4
Oats              95        5.5
               ------------------`,
      "a frame around the title and notes": `
+------------------------------+
| Table 4. Crops               |
+--------------+-------+-------+${RULED.slice(RULED.indexOf("\n|"))}
| Source: the June survey      |
+------------------------------+`,
    }),
  )("%s", (_, picture) => {
    expect(rowsOn(drawPage(picture))).toEqual([CROPS]);
  });

  test("a blank form", () => {
    const form = RULED.replace(/[\d.,]+/g, (figure) => " ".repeat(figure.length));
    expect(rowsOn(drawPage(form))).toEqual([[CROPS[0], ...CROPS.slice(1).map(([crop]) => [crop, "", ""])]]);
  });
});

describe("cells", () => {
  test("span where a rule is left out", () => {
    const [{ table }] = findTables(
      drawPage(`
+--------+---------------+
| Field  |     Yield     |
|        +-------+-------+
|        | Grain | Straw |
+--------+-------+-------+
| North  |   8.1 |   3.0 |
|        +-------+-------+
|        |   7.7 |   2.8 |
+--------+-------+-------+`),
    );
    expect(tableRows(table)).toEqual([
      ["Field", "Yield", null],
      [null, "Grain", "Straw"],
      ["North", "8.1", "3.0"],
      [null, "7.7", "2.8"],
    ]);
    expect(table.cells.filter((cell) => cell.isHeader).map((cell) => cell.value)).toEqual([
      "Field",
      "Yield",
      "Grain",
      "Straw",
    ]);
  });

  test("a heading spans the columns that it underlines", () => {
    const [rows] = rowsOn(
      drawPage(`
--------------------------------------------
              Wheat              Oats
          ---------------    ---------------
Field     Area      Yield    Area      Yield
--------------------------------------------
North      120        8.1      14        5.5
South       85        7.7      22        5.1
--------------------------------------------`),
    );
    expect(rows.slice(0, 2)).toEqual([
      ["Field", "Wheat", null, "Oats", null],
      [null, "Area", "Yield", "Area", "Yield"],
    ]);
  });

  test("wrapped lines join, with their hyphens mended, and a section's label is a row", () => {
    expect(
      rowsOn(
        drawPage(`
------------------------------------
Use                   2023     2024
------------------------------------
Cereals
Land under perma-       12       14
nent grass
Land rented out to
other growers            7        9
Woodland                 3        3
------------------------------------`),
      ),
    ).toEqual([
      [
        ["Use", "2023", "2024"],
        ["Cereals", "", ""],
        ["Land under permanent grass", "12", "14"],
        ["Land rented out to other growers", "7", "9"],
        ["Woodland", "3", "3"],
      ],
    ]);
  });

  test("a ruled cell keeps its lines", () => {
    expect(
      rowsOn(
        drawPage(`
+--------+------------------+
| Pest   | Treatment        |
+--------+------------------+
| Aphids | Spray in May.    |
|        | Repeat in June.  |
+--------+------------------+
| Slugs  | Roll the seedbed |
+--------+------------------+`),
      )[0][1],
    ).toEqual(["Aphids", "Spray in May. Repeat in June."]);
  });

  test("headings that are a space apart go to their columns", () => {
    expect(
      rowsOn(
        drawPage(`
Sample Dry weight Wet weight @bold
1      24 g       31 g
2      12 g       19 g`),
      )[0][0],
    ).toEqual(["Sample", "Dry weight", "Wet weight"]);
  });

  test("text that runs on under the next cell's stays in its own", () => {
    const page = drawPage(RULED);
    const wheat = page.words.findIndex(({ text }) => text === "wheat");
    page.words.splice(
      wheat + 1,
      0,
      wordAt("(early)", xOf(15), page.words[wheat].baseline),
      wordAt("lot", xOf(23), page.words[wheat].baseline),
    );
    expect(rowsOn(page)[0][1]).toEqual(["Winter wheat (early) lot", "1,200", "8.1"]);
  });

  test("columns that are little more than a space apart", () => {
    const rows = [
      ["Oats", "5.5 ± 0.1", "9.0 ± 0.3"],
      ["Ryes", "4.2 ± 0.2", "7.5 ± 0.1"],
      ["Peas", "3.3 ± 0.4", "6.1 ± 0.2"],
    ];
    const page = drawPage(rows.map((row) => `\n${row[0]}    ${row[1]} ${row[2]}`).join(""));
    for (const word of page.words)
      if (word.x0 >= xOf(18)) Object.assign(word, { x0: word.x0 + 1.5, x1: word.x1 + 1.5 });
    expect(rowsOn(page)).toEqual([rows]);
  });

  test("texts that are set hard against figures start under their heading", () => {
    expect(
      rowsOn(
        drawPage("\nNo.   Crop      Area @bold\n 1041 Wheat      120\n 1042 Barley      64\n 1043 Oats        95"),
      )[0][1],
    ).toEqual(["1041", "Wheat", "120"]);
  });

  test("keep their formatting, and a plain one has no blocks", () => {
    const [{ table }] = findTables(drawPage(`${BORDERLESS}\nTotal          1,935       6.7 @bold`));
    expect(table.cells.at(-1)).toMatchObject({ value: "6.7", blocks: [{ inlines: [{ text: "6.7", bold: true }] }] });
    expect(table.cells.at(-4)).toMatchObject({ value: "5.5", blocks: null });
  });

  test("a total's label that stands in the gutter stays apart from its sum", () => {
    const [rows] = rowsOn(
      drawPage(`
Item        Qty     Price                 Amount @bold
------------------------------------------------
Design       12     80.00                 960.00
------------------------------------------------
Printing    500      0.40                 200.00
------------------------------------------------
Delivery      1     15.00                  15.00
------------------------------------------------
                             Subtotal   1,175.00
                             Sales tax     94.00`),
    );
    expect(rows.slice(-2).map((row) => row.slice(-2))).toEqual([
      ["Subtotal", "1,175.00"],
      ["Sales tax", "94.00"],
    ]);
  });

  test("a chart's axis and its key are no table", () => {
    const axis = `




--------------------------------------------
1        2        3        4        5      6
--------------------------------------------
North    South    East     West     Isles
Coast    Hills    Towns
--------------------------------------------`;
    expect(rowsOn(drawPage(axis))).toHaveLength(1);
    expect(rowsOn(drawPage(`${axis}\n@drawing 0 0 44 3`))).toEqual([]);
  });

  test("check boxes are values, each in its own row", () => {
    const rows = ["Part      Good    Poor", "Rooms      ☑       ☐", "Meals      ☐       ☑", "Talks      ☑       ☐"];
    expect(rowsOn(drawPage(`\n${rows.join("\n")}`))).toEqual([rows.map((row) => row.split(/ +/))]);
  });

  test("a first row like the others is no header", () => {
    const [{ table }] = findTables(drawPage(RULED.replace("Area ", "3,100").replace("Yield", "  9.9")));
    expect(table.cells.some((cell) => cell.isHeader)).toBe(false);
  });
});

describe("placement", () => {
  test("tables above one another stay apart", () => {
    expect(rowsOn(drawPage(`${RULED}\n\nLast year${RULED}`))).toEqual([CROPS, CROPS]);
  });

  test("tables side by side stay apart", () => {
    expect(rowsOn(drawPage(RULED.replace(/.+/g, "$&    $&")))).toEqual([CROPS, CROPS]);
  });

  test("a table keeps to its column of the page", () => {
    const page = drawPage(BORDERLESS);
    page.words.push(...drawPage((PROSE + PROSE).replace(/.+/g, `${" ".repeat(36)}$&`)).words);
    expect(rowsOn(page)).toEqual([CROPS]);
  });

  test("a table on its side is read upright, with boxes as displayed", () => {
    const upright = drawPage(RULED);
    const turn = ({ x0, top, x1, bottom }) => ({ x0: top, top: 600 - x1, x1: bottom, bottom: 600 - x0 });
    const words = upright.words.map((word) => ({ ...word, ...turn(word), rotation: 270 }));
    const [{ table }] = findTables({ ...upright, width: 800, height: 600, words, rules: upright.rules.map(turn) });
    expect(tableRows(table)).toEqual(CROPS);
    expect(table.box).toEqual({ ...turn(findTables(upright)[0].table.box), pageNumber: 1 });
  });

  test("a right-to-left table starts at the right", () => {
    const page = drawPage(RULED);
    const hebrew = {
      Crop: "שטח",
      Area: "יבול",
      Yield: "גידול",
      Winter: "חורף",
      wheat: "חיטת",
      Barley: "שעורה",
      Oats: "דוחן",
    };
    for (const word of page.words) word.text = hebrew[word.text] ?? word.text;
    expect(rowsOn(page)[0][1]).toEqual(["8.1", "1,200", "חיטת חורף"]);
  });
});

describe("lookalikes", () => {
  test.each(
    Object.entries({
      "two columns of prose": (PROSE + PROSE).replace(/.+/g, (line) => line.padEnd(60) + line),
      "a framed paragraph": `\n+${"-".repeat(56)}+${PROSE.replace(/.+/g, (line) => `| ${line.padEnd(55)}|`)}\n+${"-".repeat(56)}+`,
      contents: `
1    Soil ................   3
2    Seed ................  11
3    Harvest .............  24
4    Storage .............  38`,
      "a list": `
1.    Plough the field
2.    Sow the seed
3.    Roll the ground
4.    Wait for rain`,
      equations: `
a + b    =    c        (1)
c − d    =    e        (2)
e + f    =    g        (3)`,
      code: `
int area;      double yield;     // 1
int rows;      double depth;     // 2
int days;      double rain;      // 3
int bags;      double price;     // 4
int gaps;      double loss;      // 5`,
      "an index": `
aphids, 12      drills, 40      oats, 7
barley, 3       fallow, 22      rye, 9
chaff, 18       grain, 5        silage, 31
clover, 27      hay, 16         straw, 2
combine, 8      lime, 35        wheat, 1`,
    }),
  )("%s", (_, picture) => {
    expect(rowsOn(drawPage(picture))).toEqual([]);
  });

  test("labels over a curve", () => {
    const page = drawPage(BORDERLESS);
    page.drawings.push({ x0: 70, top: 50, x1: 150, bottom: 85 });
    expect(rowsOn(page)).toEqual([]);
  });

  test("labels over bars", () => {
    const page = drawPage(BORDERLESS);
    page.fills.push(
      ...[30, 50, 70].map((length, row) => ({
        x0: 92,
        top: 54 + 12 * row,
        x1: 92 + length,
        bottom: 62 + 12 * row,
        color: 0xff,
      })),
    );
    expect(rowsOn(page)).toEqual([]);
  });
});

test("on any page, each slot is covered once and each word is taken at most once, into its own cell", () => {
  const step = fc.integer({ min: 0, max: 7 });
  const [xOf, yOf] = [(col) => 40 + 45 * col, (row) => 40 + 14 * row];
  const word = fc.tuple(
    fc.constantFrom("12", "4.5", "Oats", "and", "(3)", "Winter~barley", "$", "•"),
    step,
    step,
    fc.integer({ min: 0, max: 9 }),
  );
  const rule = fc.tuple(fc.boolean(), step, step, step);
  let tables = 0;
  fc.assert(
    fc.property(
      fc.array(word, { minLength: 20, maxLength: 90 }),
      fc.array(rule, { maxLength: 20 }),
      fc.boolean(),
      (words, rules, isGrid) => {
        const page = blankPage();
        page.words = words.map(([text, col, row, shift]) =>
          wordAt(text, xOf(col) + 3 + shift, yOf(row) + 10 + (shift === 9 ? 6 : 0)),
        );
        page.rules = rules.map(([isLevel, at, from, length]) => {
          const [start, end] = isGrid ? [0, 8] : [from, from + length + 1];
          return isLevel
            ? { x0: xOf(start), top: yOf(at), x1: xOf(end), bottom: yOf(at) }
            : { x0: xOf(at), top: yOf(start), x1: xOf(at), bottom: yOf(end) };
        });
        const found = findTables(page);
        const taken = found.flatMap(({ words }) => words);
        expect(new Set(taken).size).toBe(taken.length);
        for (const { table, words } of found) {
          expectFullCover(table);
          expect(
            table.cells
              .map(({ value }) => value)
              .filter(Boolean)
              .join(" "),
          ).toBe(words.map(({ text }) => text).join(" "));
        }
        tables += found.length;
      },
    ),
    { seed: 1, numRuns: 200 },
  );
  expect(tables).toBeGreaterThan(25);
});
