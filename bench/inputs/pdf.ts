import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { PDFDocument } from "pdf-lib";
import { POINTS_PER_INCH } from "../../src/model/geometry.ts";
import { CLI } from "../server.ts";
import { times } from "./times.ts";

const FIELDS_PER_PAGE = 20;
const SCAN_DPI = 200;

/** The pages of a PDF under `fixtures`, over and over. */
export async function repeatPages(fixture: string, pageCount: number): Promise<Uint8Array> {
  const source = await PDFDocument.load(readFileSync(`fixtures/${fixture}`));
  const pdf = await PDFDocument.create();
  const indices = times(pageCount, (index) => index % source.getPageCount());
  for (const page of await pdf.copyPages(source, indices)) pdf.addPage(page);
  return pdf.save();
}

/** Text fields named `field0`, `field1` and so on. */
export async function makeForm(pageCount: number): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const pages = times(pageCount, () => pdf.addPage());
  for (let index = 0; index < pageCount * FIELDS_PER_PAGE; index++) {
    const page = pages[Math.floor(index / FIELDS_PER_PAGE)];
    pdf
      .getForm()
      .createTextField(`field${index}`)
      .addToPage(page, { y: 35 * (index % FIELDS_PER_PAGE), height: 20 });
  }
  return pdf.save();
}

/** The sample report's first page as a picture, with no text layer, on each page. */
export async function makeScan(pageCount: number): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const args = [CLI, "extract", "fixtures/report.pdf", "--to", "png", "--pages", "1", "--dpi", String(SCAN_DPI)];
  const image = await pdf.embedPng(execFileSync(process.execPath, args));
  const { width, height } = image.scale(POINTS_PER_INCH / SCAN_DPI);
  for (let page = 0; page < pageCount; page++) pdf.addPage([width, height]).drawImage(image, { width, height });
  return pdf.save();
}
