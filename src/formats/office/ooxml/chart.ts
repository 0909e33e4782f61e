import type { Block } from "../../../model/tree.ts";
import { chartBlocks } from "../common/chart.ts";
import { type GridCell, gridTable } from "../common/grid-table.ts";
import type { XmlNode } from "../common/xml-node.ts";
import { cellValue } from "../sheets/cell-value.ts";
import { numberFormat } from "../sheets/format-value.ts";
import { drawingParagraphs } from "./drawing-text.ts";
import type { Part } from "./part.ts";

export function chartFigure(root: XmlNode, part: Part, description: string | null): Block[] {
  const title = root.child("chart")?.child("title");
  const axisTitles = root.findAll("title").filter((node) => node !== title);
  const read = (node: XmlNode): Block[] => drawingParagraphs(node, part);
  return chartBlocks(title ? read(title) : [], axisTitles.flatMap(read), description);
}

/** The values that the chart shows: a row for each category and a column for each series. */
export function chartData(root: XmlNode, part: Part): Block[] {
  const cells: GridCell[] = [];
  const series = root.findAll("ser");
  function add(top: number, left: number, text: string): void {
    const value = cellValue(text);
    if (value) cells.push({ value, blocks: null, top, left, bottom: top + 1, right: left + 1, isHeader: top === 0 });
  }
  function addColumn(col: number, source: XmlNode | undefined): void {
    const pattern = source?.find("formatCode")?.text();
    const format = pattern ? numberFormat(pattern) : undefined;
    for (const point of (source?.find("lvl") ?? source)?.findAll("pt") ?? []) {
      const text = point.text().trim();
      add((point.number("idx") ?? 0) + 1, col, format && text ? format.show(Number(text)) : text);
    }
  }
  addColumn(0, series[0]?.child("cat") ?? series[0]?.child("xVal"));
  for (const [index, one] of series.entries()) {
    add(0, index + 1, one.child("tx")?.find("v")?.text() ?? "");
    addColumn(index + 1, one.child("val") ?? one.child("yVal"));
  }
  return gridTable(cells, part.pack.limits);
}
