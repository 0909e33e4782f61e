import { degrees, PDFDocument, PDFString, StandardFonts } from "pdf-lib";
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { clipboardOf, eventually, print, visit } from "../support/browser.ts";
import { changed, fixture } from "../support/forms.ts";
import { button, download, link, sheet, viewerOn } from "./viewer.ts";

async function made(draw: (pdf: PDFDocument, write: (text: string, options: object) => void) => void) {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.TimesRoman);
  draw(pdf, (text, options) =>
    pdf.getPage(pdf.getPageCount() - 1).drawText(text, { font, size: 12, lineHeight: 15, ...options }),
  );
  return pdf.save();
}

const PARAGRAPH =
  "The mill stands by the river and makes paper\nfrom linen rags, as it has done for many years\nwithout a pause.";
const ARABIC = ["مرحبا", "بالعالم", "الجميل"];

const { server, open } = await viewerOn({
  "shelf/deep/book.pdf": await made((pdf, write) => {
    for (let number = 1; number <= 450; number++) {
      pdf.addPage();
      write(`Leaf${number} tells of Anna, of Anna and of Anna`, { x: 100, y: 700 });
    }
    const item = pdf.context.register(
      pdf.context.obj({ Title: PDFString.of("The middle"), Dest: [pdf.getPage(224).ref, "Fit"] }),
    );
    pdf.catalog.set(pdf.context.obj("Outlines"), pdf.context.obj({ First: item, Last: item }));
  }),
  "text.pdf": await made((pdf, write) => {
    pdf.addPage([600, 400]);
    write(PARAGRAPH, { x: 100, y: 350 });
    write("Turned text reads up the margin", { x: 50, y: 100, rotate: degrees(90) });
    write("A later paragraph stands far below the first one.", { x: 100, y: 230 });
    for (const [row, cells] of [
      ["Item", "Price"],
      ["Glue", "4.50"],
      ["Thread", "2.10"],
    ].entries()) {
      for (const [column, cell] of cells.entries()) write(cell, { x: 100 + 150 * column, y: 150 - 20 * row });
    }
  }),
  "noted.pdf": await changed(fixture("report.pdf"), (pdf) => {
    const note = {
      Subtype: "Text",
      Rect: [20, 20, 40, 40],
      Contents: PDFString.of("Check this"),
      T: PDFString.of("Desk"),
    };
    pdf.getPage(2).node.addAnnot(pdf.context.register(pdf.context.obj(note)));
  }),
  "figures.pdf": fixture("layout/figures.pdf"),
  "hebrew.pdf": fixture("cases/rtl-hebrew.pdf"),
  "watermark.pdf": fixture("cases/watermark-large.pdf"),
  "report.pdf": fixture("report.pdf"),
  ...(await printed()),
});
const BOOK = "shelf/deep/book.pdf";

/** What pdf-lib cannot set. */
async function printed() {
  return {
    "arabic.pdf": await print(`<p dir="rtl" style="font: 20px 'DejaVu Sans'; margin: 60px">${ARABIC.join(" ")}</p>`),
    "formula.pdf": await print(`<p>${"The sum of the series follows from the rule that is given below. ".repeat(4)}</p>
      <math display="block"><mi>x</mi><mo>=</mo><mfrac><mrow><mi>a</mi><mo>+</mo><msup><mi>b</mi><mn>2</mn></msup></mrow><mi>c</mi></mfrac></math>
      <p>${"It holds for every value of the three terms in it. ".repeat(4)}</p>`),
  };
}

const boxOf = async (locator: Locator) => (await locator.boundingBox())!;
const word = (page: Page, text: string) => page.locator(".text").getByText(text, { exact: true }).first();
const pageBox = (page: Page) => page.getByLabel("Page number");
const searchBox = (page: Page) => page.getByRole("searchbox", { name: "Search this document" });
const isOnScreen = async (locator: Locator) => {
  const { y, height } = await boxOf(locator);
  return y + height > 100 && y < 500;
};

async function drag(page: Page, [x, y]: number[], [toX, toY]: number[]) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(toX, toY, { steps: 3 });
  await page.mouse.up();
}

async function copied(page: Page) {
  await page.keyboard.press("ControlOrMeta+c");
  return clipboardOf(page);
}

test("loads pages as they come near, with text that lies on its words", async () => {
  const page = await open(BOOK);
  await sheet(page, 1).locator("img").waitFor();
  expect(await sheet(page, 30).locator("img").count()).toBe(0);
  await sheet(page, 30).scrollIntoViewIfNeeded();
  await sheet(page, 30).locator("img").waitFor();

  await word(page, "Leaf30").dblclick();
  expect(await page.evaluate(() => String(getSelection()))).toBe("Leaf30");
  const { words } = (
    await server.data(`{ document(source: { path: "${BOOK}" }) { page(number: 30) { words { x0 } } } }`)
  ).document.page;
  const [paper, last] = [await boxOf(sheet(page, 30)), await boxOf(sheet(page, 30).getByText("Anna").last())];
  expect(((last.x - paper.x) / paper.width) * 595.28).toBeCloseTo(words.at(-1).x0, 0);
});

test("opens a file, pages down at once and finds a word, by keyboard alone", async () => {
  const page = await visit(server.origin);
  const tabTo = async (target: Locator, key: string) => {
    await target.waitFor();
    while (!(await target.evaluate((element) => element === document.activeElement))) await page.keyboard.press(key);
  };
  await tabTo(link(page, "report.pdf"), "Tab");
  await page.keyboard.press("Enter");
  await sheet(page, 1).locator("img").waitFor();
  expect(await page.title()).toBe("report.pdf – Quire");
  await page.keyboard.press("PageDown");
  await eventually(() => page.locator(".sheets").evaluate((sheets) => sheets.scrollTop)).toBeGreaterThan(400);
  await tabTo(searchBox(page), "Shift+Tab");
  await page.keyboard.type("the\n");
  await eventually(() => isOnScreen(page.locator("mark.current").first())).toBe(true);
});

test("counts every hit of a long book, and reaches the last", async () => {
  const page = await open(BOOK);
  await searchBox(page).fill("anna");
  await page.keyboard.press("Enter");
  await page.getByText("1 of 1,350").waitFor();
  await page.keyboard.press("Enter");
  await button(page, "Next hit").click();
  await page.getByText("3 of 1,350").waitFor();
  for (let step = 0; step < 3; step++) await button(page, "Previous hit").click();
  await page.getByText("1,350 of 1,350").waitFor();
  await eventually(() => isOnScreen(sheet(page, 450).locator("mark.current"))).toBe(true);
  await page.getByRole("list", { name: "Hits" }).getByText("Page 440").first().click();
  await page.getByText("1,318 of 1,350").waitFor();
});

test("keeps the page, the search and the open folders in a URL, across a reload and Back", async () => {
  const page = await open(BOOK, { search: "anna" });
  await sheet(page, 1).locator("mark.current").waitFor();
  await sheet(page, 400).evaluate((element) => element.scrollIntoView());
  await page.waitForURL(/page=400/);
  const isInPlace = async (tab: Page) => {
    await sheet(tab, 400).locator("mark").first().waitFor();
    expect(await isOnScreen(sheet(tab, 400))).toBe(true);
    expect(await searchBox(tab).inputValue()).toBe("anna");
    expect(await link(tab, "book.pdf").getAttribute("aria-current")).toBe("true");
  };
  await isInPlace(await visit(page.url()));
  await page.reload();
  await isInPlace(page);
  await link(page, "text.pdf").click();
  await word(page, "mill").waitFor();
  await page.goBack();
  await isInPlace(page);
});

test("goes to a page by its number, thumbnail or bookmark, zooms in place, and gives it the whole window", async () => {
  const page = await open(BOOK);
  await pageBox(page).fill("400");
  await page.keyboard.press("Enter");
  await button(page, "Go to page 401").locator("img").click();
  await eventually(() => pageBox(page).inputValue()).toBe("401");
  await page.getByLabel("Zoom", { exact: true }).selectOption("300%");
  await eventually(async () => Math.round((await boxOf(sheet(page, 401))).width)).toBe(2381);
  expect(await isOnScreen(sheet(page, 401))).toBe(true);
  await eventually(() =>
    sheet(page, 401)
      .locator("img")
      .evaluate((image: HTMLImageElement) => image.naturalWidth),
  ).toBe(2400);

  await page.getByLabel("Zoom", { exact: true }).selectOption("Fit");
  await button(page, "Outline").click();
  await button(page, "The middle").click();
  await button(page, "Files").click();
  await page.getByRole("button", { name: "Thumbnails, outline" }).click();
  await eventually(async () => (await boxOf(sheet(page, 225))).width).toBeGreaterThan(1000);
  await eventually(() => isOnScreen(sheet(page, 225))).toBe(true);
  expect(await pageBox(page).inputValue()).toBe("225");
});

test("copies all of a selection over many pages, also those that were scrolled past", async () => {
  const page = await open(BOOK);
  await word(page, "Leaf1").click({ position: { x: 1, y: 5 } });
  for (const last of [3, 20]) {
    await sheet(page, last).evaluate((element) => element.scrollIntoView());
    const { x, y, width } = await boxOf(sheet(page, last).getByText("Anna").last());
    await page.keyboard.down("Shift");
    await page.mouse.click(x + width + 30, y + 8);
    await page.keyboard.up("Shift");
    await page.keyboard.press("ControlOrMeta+c");
    const pages = Array.from({ length: last }, (_, index) => `Leaf${index + 1} tells of Anna, of Anna and of Anna`);
    await eventually(() => clipboardOf(page)).toBe(pages.join("\n\n"));
  }
});

test("selects to a paragraph's end from a release past it, copies turned text by the line, and lets Find match phrases", async () => {
  const page = await open("text.pdf");
  const [first, last] = [await boxOf(word(page, "The")), await boxOf(word(page, "pause."))];
  for (const [right, down] of [
    [120, 8],
    [-40, 35],
    [400, 30],
  ]) {
    await drag(page, [first.x - 4, first.y + 8], [last.x + last.width + right, last.y + down]);
    expect(await copied(page)).toBe(PARAGRAPH);
  }
  const [foot, head] = [await boxOf(word(page, "Turned")), await boxOf(word(page, "margin"))];
  await drag(page, [foot.x + 8, foot.y + foot.height + 4], [head.x + 8, head.y - 10]);
  expect(await copied(page)).toBe("Turned text reads up the margin");

  await page.evaluate(() => getSelection()!.removeAllRanges());
  expect(await page.evaluate(() => (window as any).find("stands by the river"))).toBe(true);
});

test("selects text that lies under a slanted watermark", async () => {
  const page = await open("watermark.pdf");
  const [first, last] = [await boxOf(word(page, "engineer")), await boxOf(word(page, "steel"))];
  await drag(page, [first.x, first.y + 8], [last.x + last.width, last.y + 8]);
  expect(await copied(page)).toBe("engineer explained that the steel");
});

test.each([
  ["arabic.pdf", ARABIC],
  ["hebrew.pdf", ["ספר", "חדש", "מאוד"]],
])("copies %s from right to left", async (path, words) => {
  const page = await open(path);
  const [first, last] = [await boxOf(word(page, words[0])), await boxOf(word(page, words[2]))];
  await drag(page, [first.x + first.width + 4, first.y + first.height / 2], [last.x - 20, first.y + first.height / 2]);
  expect(await copied(page)).toBe(words.join(" "));
});

test("leaves the page readable while searching in a window of 844 by 390", async () => {
  const page = await open("report.pdf", { search: "the" }, { width: 844, height: 390 });
  await page.locator("mark.current").first().waitFor();
  const { width, height } = await boxOf(page.locator(".sheets"));
  expect(width).toBe(844);
  expect(height).toBeGreaterThan(250);
});

test.each([
  ["Words", "words", "report.pdf"],
  ["Elements", "elements", "report.pdf"],
  ["Table cells", "cells", "report.pdf"],
  ["Figures", "figures", "figures.pdf"],
  ["Formulas", "formulas", "formula.pdf"],
])("overlays %s", async (label, kind, path) => {
  const page = await open(path);
  await page.getByText("Overlays").click();
  expect(await page.locator(".overlay").count()).toBe(0);
  await page.getByLabel(label).check();
  await page.locator(`.overlay.${kind} > div`).first().waitFor();
});

test("lists annotations, each leading to its page", async () => {
  const page = await open("noted.pdf");
  await button(page, "Notes").click();
  await page.getByRole("button", { name: "Note · Desk · Page 3 Check this" }).click();
  await eventually(() => pageBox(page).inputValue()).toBe("3");
});

test("highlights a selection and downloads the copy", async () => {
  const page = await open("text.pdf");
  const [first, last] = [await boxOf(word(page, "makes")), await boxOf(word(page, "linen"))];
  await drag(page, [first.x, first.y + 8], [last.x + last.width, last.y + 8]);
  await button(page, "Highlight").click();
  await eventually(() => page.locator("mark.highlight").count()).toBe(2);
  const { name, bytes } = await download(page, () => button(page, "Download with 1 highlight").click());
  expect(name).toBe("text-highlighted.pdf");
  const query = "query ($base64: String) { document(source: { base64: $base64 }) { annotations { kind quote } } }";
  const { annotations } = (await server.data(query, { base64: bytes.toString("base64") })).document;
  expect(annotations).toEqual([{ kind: "HIGHLIGHT", quote: "makes paper from linen" }]);
});

test("copies a dragged box as a table", async () => {
  const page = await open("text.pdf");
  const [first, last] = [await boxOf(word(page, "Item")), await boxOf(word(page, "2.10"))];
  await page.getByRole("button", { name: "Box a table" }).click();
  await drag(page, [first.x - 10, first.y - 10], [last.x + 80, last.y + 30]);
  await page.getByRole("dialog").getByRole("button", { name: "Copy as CSV" }).click();
  await page.getByText("Copied.").waitFor();
  expect((await clipboardOf(page)).trim().split(/\r?\n/)).toEqual(["Item,Price", "Glue,4.50", "Thread,2.10"]);
});
