import type { Assets } from "../common/figures.ts";
import type { XmlNode } from "../common/xml-node.ts";
import { SCRIPTS, settingOf, toggleOf } from "../docx/styles.ts";
import { unescapeText } from "../ooxml/drawing-text.ts";
import type { Part } from "../ooxml/part.ts";
import { builtInFormat, type NumberFormat, numberFormat } from "./format-value.ts";
import { type CellFont, type CellRun, shownFont } from "./sheet.ts";

/** The version of Excel that XlsxWriter claims. It saves 0 for every formula, and asks for all to be calculated. */
const UNCALCULATED_ID = "124519";

export type CellText = string | CellRun[];

export interface CellStyle {
  format: NumberFormat;
  font: CellFont | undefined;
}

/** What the sheets of an xlsx file share. */
export interface Workbook {
  strings: CellText[];
  styles: CellStyle[];
  hasZerosForResults: boolean;
  /** Names by id, for threaded comments. */
  people: Map<string | undefined, string | undefined>;
  assets: Assets;
}

export function readWorkbook(main: Part, root: XmlNode, assets: Assets): Workbook {
  const strings: CellText[] = [];
  main.related("sharedStrings")[0]?.xml((node) => node.name === "si" && strings.push(richText(node)) > 0);
  const people = main.related("person").flatMap((part) => part.xml().children());
  const countsFrom1904 = root.child("workbookPr")?.flag("date1904") ?? false;
  const calculation = root.child("calcPr");
  return {
    strings,
    styles: readStyles(main.related("styles")[0]?.xml(), countsFrom1904),
    hasZerosForResults: calculation?.attr("calcId") === UNCALCULATED_ID && calculation.flag("fullCalcOnLoad"),
    people: new Map(people.map((person) => [person.attr("id"), person.attr("displayName")])),
    assets,
  };
}

/** Leaves out the phonetic guides, which stand beside the runs. */
export function richText(node: XmlNode): CellText {
  const textOf = (holder: XmlNode): string => unescapeText(holder.child("t")?.text() ?? "");
  if (!node.child("r")) return textOf(node);
  return [node, ...node.children("r")].map((run) => ({ text: textOf(run), font: readFont(run.child("rPr")) }));
}

function readFont(font: XmlNode | undefined): CellFont | undefined {
  if (!font) return undefined;
  return {
    bold: toggleOf(font, "b"),
    italic: toggleOf(font, "i"),
    struck: toggleOf(font, "strike"),
    script: SCRIPTS.get(settingOf(font, "vertAlign")),
    font: settingOf(font, "rFont") ?? settingOf(font, "name"),
  };
}

function readStyles(styles: XmlNode | undefined, countsFrom1904: boolean): CellStyle[] {
  const listed = (name: string): XmlNode[] => styles?.child(name)?.children() ?? [];
  const custom = new Map(listed("numFmts").map((node) => [node.number("numFmtId"), node.attr("formatCode")]));
  const fonts = listed("fonts").map((node) => shownFont(readFont(node)));
  return listed("cellXfs").map((style) => {
    const id = style.number("numFmtId") ?? 0;
    return {
      format: numberFormat(custom.get(id) || builtInFormat(id), countsFrom1904),
      font: fonts[style.number("fontId") ?? 0],
    };
  });
}
