import { getFormatFromId } from "numfmt";
import type { Element } from "../../../model/element.ts";
import type { OpenReader } from "../../../model/reader.ts";
import { guardReader } from "../../guard-reader.ts";
import { packageMetadata } from "../ooxml/package-metadata.ts";
import { Part } from "../ooxml/part.ts";
import { GENERAL } from "./format-value.ts";
import { readWorksheet, richText, type Workbook } from "./read-worksheet.ts";

export const open: OpenReader = guardReader("workbook", async (input) => {
  const main = await Part.openMain(input);
  return { elements: async () => readSheets(main), metadata: async () => packageMetadata(main.pack) };
});

function readSheets(main: Part): Element[] {
  const root = main.xml();
  const workbook: Workbook = {
    strings: sharedStrings(main),
    formats: numberFormats(main),
    countsFrom1904: root.child("workbookPr")?.flag("date1904") ?? false,
  };
  return (root.child("sheets")?.children() ?? []).flatMap((sheet) => {
    const [name = "", id] = [sheet.attr("name"), sheet.attr(":id")];
    // Macro modules of converted workbooks are listed as sheets with no part.
    return id ? readWorksheet(main.required(id, `the sheet ${name}`), name, workbook) : [];
  });
}

function sharedStrings(main: Part): string[] {
  const strings: string[] = [];
  main.related("sharedStrings")[0]?.xml((node) => node.name === "si" && strings.push(richText(node)) > 0);
  return strings;
}

/** The number format of each cell style. */
function numberFormats(main: Part): string[] {
  const styles = main.related("styles")[0]?.xml();
  const custom = new Map(
    styles
      ?.child("numFmts")
      ?.children()
      .map((node) => [node.number("numFmtId"), node.attr("formatCode")]),
  );
  return (styles?.child("cellXfs")?.children() ?? []).map((style) => {
    const id = style.number("numFmtId") ?? 0;
    return (custom.get(id) ?? getFormatFromId(id)) || GENERAL;
  });
}
