import { dateToSerial } from "numfmt";
import type { Element } from "../../../model/element.ts";
import { pictureDescription } from "../common/picture-description.ts";
import type { XmlNode } from "../common/xml-node.ts";
import { drawingParagraphs } from "../ooxml/drawing-text.ts";
import { chartTitles } from "../ooxml/graphic-elements.ts";
import type { Part } from "../ooxml/part.ts";
import { formatValue, GENERAL } from "./format-value.ts";
import { type Range, Sheet } from "./sheet.ts";

export interface Workbook {
  strings: string[];
  /** By cell style. */
  formats: string[];
  countsFrom1904: boolean;
}

const LETTERS = 26;
const BEFORE_A = 0x40;

export function readWorksheet(part: Part, name: string, workbook: Workbook): Element[] {
  const sheet = new Sheet(part.pack.limits);
  let row = -1;
  part.xml((node, parent) => {
    if (node.name === "mergeCell") sheet.merge(parseRange(node.attr("ref") ?? ""));
    if (parent.name !== "sheetData") return false;
    row = (node.number("r") ?? row + 2) - 1;
    let col = -1;
    for (const cell of node.children("c")) {
      const reference = cell.attr("r");
      col = reference ? columnOf(reference) : col + 1;
      sheet.add(row, col, cellText(cell, workbook));
    }
    return true;
  });
  for (const comment of readComments(part)) sheet.addComment(comment);
  return sheet.elements(name, part.related("drawing").flatMap(readDrawing));
}

/** Leaves out the phonetic guides, which stand beside the runs. */
export function richText(node: XmlNode): string {
  let text = "";
  for (const item of node.children()) {
    if (item.name === "t") text += item.text();
    else if (item.name === "r") text += item.child("t")?.text() ?? "";
  }
  return unescapeText(text);
}

/** Characters that XML cannot hold are written `_x000D_`. */
function unescapeText(text: string): string {
  return text
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r+\n?/g, "\n");
}

function cellText(cell: XmlNode, { strings, formats, countsFrom1904 }: Workbook): string {
  const type = cell.attr("t") ?? "n";
  const value = cell.child("v")?.text();
  if (type === "inlineStr") return value ?? richText(cell.child("is") ?? cell);
  if (!value) {
    // A workbook that a program wrote and no spreadsheet has opened holds formulas without results.
    const formula = type === "n" && cell.child("f")?.text();
    return formula ? `=${formula}` : "";
  }
  if (type === "s") return strings[Number(value)] ?? "";
  if (type === "b") return value === "0" || value === "false" ? "FALSE" : "TRUE";
  const pattern = formats[Number(cell.attr("s") ?? 0)] ?? GENERAL;
  if (type === "d") return isoDateText(value, pattern);
  const number = type === "n" ? Number(value) : Number.NaN;
  return Number.isNaN(number) ? unescapeText(value) : formatValue(number, pattern, countsFrom1904);
}

function isoDateText(value: string, pattern: string): string {
  const serial = /^\d{4}-/.test(value) && dateToSerial(value.split(/\D/, 6).map(Number));
  return serial && pattern !== GENERAL ? formatValue(serial, pattern) : value;
}

/** Excel repeats each thread as a note for older versions, with a notice in front. */
function readComments(sheet: Part): string[] {
  const threads = sheet.related("threadedComment").flatMap((part) => part.xml().children("threadedComment"));
  const threadedCells = new Set(threads.map((comment) => comment.attr("ref")));
  return sheet
    .related("comments")
    .flatMap((part) => part.xml().findAll("comment"))
    .filter((note) => !threadedCells.has(note.attr("ref")))
    .map((note) => richText(note.child("text") ?? note))
    .concat(threads.map((comment) => comment.child("text")?.text() ?? ""));
}

/** A chart's data is in the sheets already, so only its titles are added. */
function readDrawing(drawing: Part): Element[] {
  const titles = drawing.related("chart").flatMap((chart) => chartTitles(chart.xml(), chart));
  const shapes = drawing.xml((node) => node.name === "Fallback");
  const diagrams = drawing.related("diagramData").flatMap((diagram) => drawingParagraphs(diagram.xml(), diagram));
  const descriptions = shapes.findAll("cNvPr").flatMap((shape) => pictureDescription(shape.attr("descr")));
  return drawingParagraphs(shapes, drawing).concat(diagrams, descriptions, titles);
}

/** From 0, of a reference such as `AB12`. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) > BEFORE_A; at++)
    column = column * LETTERS + (reference.charCodeAt(at) & 0x1f);
  return column - 1;
}

function parseRange(range: string): Range {
  const [first, last = first] = range.split(":");
  const rowNumber = (reference: string): number => Number(reference.replace(/^\D+/, ""));
  return { top: rowNumber(first) - 1, left: columnOf(first), bottom: rowNumber(last), right: columnOf(last) + 1 };
}
