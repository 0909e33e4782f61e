import { describe, expect, test } from "vitest";
import { contextPages } from "../../src/layout/assemble-pages.ts";
import { BOLD, elementsOf, line, lines, markdownOf, page, prose } from "./page-builder.ts";

const body = (top = 300) => lines(prose("Body", 10, 80), 60, top);
const pagesOf = (count, wordsOf) => Array.from({ length: count }, (_, i) => page(wordsOf(i + 1), i + 1));
const headingsOf = (pages, outline?) => markdownOf(pages, outline).match(/^#.*/gm);
const heading = (text, size, baseline = 275) => line(text, 60, baseline, { size, font: BOLD });

describe("running headers and footers", () => {
  const runningOf = (wordsOf) =>
    elementsOf(pagesOf(4, (n) => [wordsOf(n), body(120)]))
      .flat()
      .filter((element) => element.kind.startsWith("PAGE_"))
      .map((element) => `${element.kind} ${element.text}`);

  test.each([
    ["a title", () => line("Coastal Almanac", 60, 40), "PAGE_HEADER Coastal Almanac"],
    ["titles that alternate", (n) => line(n % 2 ? "Almanac" : "Tides", 60, 40), "PAGE_HEADER Almanac"],
    ["a page number", (n) => line(`${n + 210}`, 300, 760), "PAGE_FOOTER 211"],
    ["a Roman one", (n) => line(["ii", "iii", "iv", "v"][n - 1], 300, 760), "PAGE_FOOTER ii"],
    ["a count of pages", (n) => line(`Page ${n} of 4`, 300, 760), "PAGE_FOOTER Page 1 of 4"],
    [
      "a number far to the left of a small title",
      (n) => [...line(`${n}`, 60, 760, { size: 7 }), ...line("Almanac, revision 1.1", 400, 760, { size: 7 })],
      "PAGE_FOOTER 1 Almanac, revision 1.1",
    ],
    [
      "a changing title beside the number",
      (n) => [...line(`Part ${"ABCD"[n - 1]}`, 60, 40), ...line(`${n}`, 500, 40)],
      "PAGE_HEADER Part A 1",
    ],
  ])("include %s", (_, wordsOf, first) => {
    const running = runningOf(wordsOf);
    expect(running).toHaveLength(4);
    expect(running[0]).toBe(first);
  });

  test.each([
    ["an invoice's number", (n) => line(`Invoice ${n + 1000}`, 60, 40)],
    ["a chapter's heading", (n) => heading(`Chapter ${n}`, 16, 90)],
    ["the first line of a form letter", () => line("Dear member,", 60, 100)],
    [
      "numbered footnotes",
      (n) => line(`${n} See the ${["tide", "wind", "rain", "moon"][n - 1]} tables.`, 60, 740, { size: 8 }),
    ],
    ["footnotes that are alike", (n) => line(`${n} See the tables.`, 60, 740, { size: 8 })],
    ["a total that changes", (n) => line(`Total ${n * 37}`, 60, 760, { size: 8 })],
  ])("do not include %s", (_, wordsOf) => expect(runningOf(wordsOf)).toEqual([]));

  test("are never all that the pages say", () => {
    const pages = pagesOf(3, (n) => [line(`This is page ${n}`, 60, 40)]);
    expect(markdownOf(pages)).toBe("This is page 1\n\nThis is page 2\n\nThis is page 3");
  });

  test("do not part a paragraph that runs on to the next page", () => {
    const texts = [prose("One", 5, 80).slice(0, -1), prose("then", 4, 80)];
    const pages = pagesOf(2, (n) => [line("Almanac", 60, 40), lines(texts[n - 1], 60, 300), line(`${n}`, 300, 760)]);
    expect(markdownOf(pages)).toBe(texts.flat().join(" "));
  });
});

describe("heading levels", () => {
  const withHeadings = (...headings) =>
    pagesOf(headings.length, (n) => [heading(headings[n - 1][0], headings[n - 1][1]), body()]);

  test("follow size across pages", () => {
    expect(headingsOf(withHeadings(["Almanac", 24], ["Sea", 16], ["Tides", 12], ["Land", 16]))).toEqual([
      "# Almanac",
      "## Sea",
      "### Tides",
      "## Land",
    ]);
  });

  test("put capitals above the same type in lower case", () => {
    expect(headingsOf(withHeadings(["WEATHER", 12], ["Fog", 12], ["HARBOURS", 12]))).toEqual([
      "# WEATHER",
      "## Fog",
      "# HARBOURS",
    ]);
  });

  test("follow section numbers where the size is the same", () => {
    expect(headingsOf(withHeadings(["Almanac", 24], ["1 Sea", 12], ["1.1 Tides", 12], ["2 Land", 12]))).toEqual([
      "# Almanac",
      "## 1 Sea",
      "### 1.1 Tides",
      "## 2 Land",
    ]);
  });

  test("follow the outline, which also finds a heading in plain type", () => {
    const pages = pagesOf(2, (n) => [n === 1 ? heading("Sea", 16) : line("Spring tides", 60, 275), body()]);
    const outline = [
      { title: "Sea", level: 1, pageNumber: 1 },
      { title: "Spring Tides", level: 2, pageNumber: 2 },
    ];
    expect(headingsOf(pages, outline)).toEqual(["# Sea", "## Spring tides"]);
  });

  test("are the same for a page with its few context pages as in the whole document", () => {
    const pages = pagesOf(40, (n) => [
      line("Almanac", 60, 40),
      heading(`Topic ${n * 7}`, [20, 16, 14, 12, 18][n % 5] + (n === 13 ? 9 : 0)),
      body(),
    ]);
    const whole = elementsOf(pages);
    for (const { pageNumber } of pages) {
      const context = contextPages(pageNumber, pages.length);
      expect(context.length).toBeLessThanOrEqual(11);
      expect(elementsOf(context.map((n) => pages[n - 1]))[context.indexOf(pageNumber)]).toEqual(whole[pageNumber - 1]);
    }
  });
});
