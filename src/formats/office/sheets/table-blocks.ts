import { paragraphOf } from "../../../model/blocks.ts";
import { textRun } from "../../../model/inlines.ts";
import type { Limits } from "../../../model/limits.ts";
import type { Block, TableBlock } from "../../../model/tree.ts";
import { GridBuilder } from "../common/grid-table.ts";
import { asLines } from "../common/pieces.ts";
import { type FoundTable, findTables } from "./find-tables.ts";
import type { CellFormat, Row, Rows } from "./rows.ts";

/** A sheet's tables, with its titles and notes as paragraphs. A lone line over a table is its caption. */
export function tableBlocks(rows: Rows, limits: Limits): Block[] {
  return findTables(rows).flatMap((found, index, all): Block[] => {
    if (found.kind === "table") return [buildTable(found, limits)];
    const isCaption = all[index + 1]?.kind === "table" && all[index - 1]?.kind !== "line";
    return lineOf(found.row).map((line) => (isCaption ? { ...line, kind: "caption" } : line));
  });
}

export function lineOf({ values, formats }: Row): ReturnType<typeof paragraphOf> {
  return paragraphOf(values.flatMap((value, at) => [...asLines(blocksOf(value, formats[at])), textRun("\t")]));
}

export function blocksOf(value: string, format: CellFormat): Block[] {
  if (Array.isArray(format)) return format;
  return value ? [{ kind: "paragraph", inlines: [textRun(value, format)], boxes: [] }] : [];
}

function buildTable({ rows, from, to, cols, headerCount }: FoundTable, limits: Limits): TableBlock {
  const tops = Array.from({ length: to - from }, (_, at) => rows.topOf(from + at));
  const grid = new GridBuilder(tops, cols, limits);
  for (let index = from; index < to; index++) {
    const { top, cols: lefts, values, formats } = rows.at(index);
    const isHeader = index < from + headerCount;
    for (let at = 0; at < lefts.length; at++) {
      const [left, value, format] = [lefts[at], values[at], formats[at]];
      const merge = value ? rows.mergeAt(top, left) : undefined;
      const blocks = format ? blocksOf(value, format) : null;
      grid.add({
        value,
        blocks,
        top,
        left,
        bottom: merge?.bottom ?? top + 1,
        right: merge?.right ?? left + 1,
        isHeader,
      });
    }
  }
  return grid.finish();
}
