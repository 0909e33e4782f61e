import type { CellObject } from "@e965/xlsx";
import { read, set_cptable, utils, type WorkBook, type WorkSheet } from "@e965/xlsx";
import * as codePages from "@e965/xlsx/dist/cpexcel";
import { getFormatFromId } from "numfmt";
import type { Limits } from "../../../model/limits.ts";
import type { Metadata } from "../../../model/metadata.ts";
import { messageOf } from "../../../model/problem.ts";
import type { OpenReader, ReaderInput } from "../../../model/reader.ts";
import { asBuffer } from "../../bytes.ts";
import { guardReader } from "../../guard-reader.ts";
import { locked } from "../../locked.ts";
import { summaryMetadata } from "../common/summary-metadata.ts";
import { CompoundFile, isCompoundFile } from "../compound-file.ts";
import { packageMetadata } from "../ooxml/package-metadata.ts";
import { Part } from "../ooxml/part.ts";
import { formatValue, GENERAL } from "./format-value.ts";
import { readTextBoxes } from "./read-text-boxes.ts";
import { Sheet } from "./sheet.ts";

/** Excel 2 to 4 wrote bare records, and Excel 2003 could write XML. */
const BARE_WORKBOOK = /^(?:\t[^ -\xff]|[^<]{0,8}<)/;
const FIRST_RECORD = 0x09;
const SHORT_DATE = 14;

set_cptable(codePages);

export const open: OpenReader = guardReader("workbook", async (input) => {
  const { bytes, metadata } = await openContainer(input);
  const workbook = parse(bytes);
  const countsFrom1904 = Boolean(workbook.Workbook?.WBProps?.date1904);
  return {
    metadata: async () => metadata(),
    async elements() {
      const textBoxes = bytes[0] === FIRST_RECORD ? readTextBoxes(asBuffer(bytes)) : [];
      return workbook.SheetNames.flatMap((name, index) =>
        readSheet(workbook.Sheets[name], name, countsFrom1904, input.settings.limits).elements(name, textBoxes[index]),
      );
    },
  };
});

/** The library reads anything as text and inflates without bounds, so the container is checked first. */
async function openContainer(input: ReaderInput): Promise<{ bytes: Uint8Array; metadata(): Metadata }> {
  if (input.type !== "xlsb" && BARE_WORKBOOK.test(asBuffer(input.bytes).toString("latin1", 0, 16))) {
    return { bytes: input.bytes, metadata: () => ({ entries: [] }) };
  }
  const file = isCompoundFile(input.bytes) ? new CompoundFile(input.bytes) : undefined;
  const stream = ["Workbook", "Book"].find((name) => file?.has(name));
  if (file && stream) return { bytes: recordsOf(file.read(stream)), metadata: () => summaryMetadata(file) };
  if (!file && input.type !== "xlsb") throw new Error("it does not start as an Excel file does");
  const { pack } = await Part.openMain(input);
  for (const part of pack.parts.values()) part.read();
  return { bytes: input.bytes, metadata: () => packageMetadata(pack) };
}

function recordsOf(stream: Buffer): Buffer {
  if (stream[0] !== FIRST_RECORD) throw new Error("its records do not start as Excel's do");
  return stream;
}

function parse(bytes: Uint8Array): WorkBook {
  try {
    // The library attaches a cursor to the buffer, which is why it gets a view of its own.
    return read(asBuffer(bytes), {
      dense: true,
      cellNF: true,
      cellHTML: false,
      cellText: false,
      cellFormula: false,
      dateNF: getFormatFromId(SHORT_DATE),
    });
  } catch (error) {
    throw /password|encrypt/i.test(messageOf(error)) ? locked("The workbook") : error;
  }
}

function readSheet(source: WorkSheet | undefined, name: string, countsFrom1904: boolean, limits: Limits): Sheet {
  if (!source) throw new Error(`the sheet ${name} cannot be read`);
  const sheet = new Sheet(limits);
  // The arrays have holes, which `Object.entries` skips.
  for (const [row, cells] of Object.entries<CellObject[]>(source["!data"] ?? [])) {
    for (const [col, cell] of Object.entries(cells)) {
      sheet.add(Number(row), Number(col), cellText(cell, countsFrom1904));
      for (const comment of cell.c ?? []) sheet.addComment(comment.t ?? "");
    }
  }
  for (const { s, e } of source["!merges"] ?? []) sheet.merge({ top: s.r, left: s.c, bottom: e.r + 1, right: e.c + 1 });
  return sheet;
}

function cellText(cell: CellObject, countsFrom1904: boolean): string {
  if (cell.t === "n") return formatValue(Number(cell.v), String(cell.z || GENERAL), countsFrom1904);
  return cell.t === "s" ? String(cell.v ?? "").replace(/\r\n?/g, "\n") : utils.format_cell(cell);
}
