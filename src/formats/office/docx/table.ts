import type { Limits } from "../../../model/limits.ts";
import type { Block } from "../../../model/tree.ts";
import { cellContent } from "../../../write/cell-content.ts";
import { type RowCell, TableRows } from "../common/table-rows.ts";
import type { XmlNode } from "../common/xml-node.ts";
import { toggleOf } from "./styles.ts";

export function readTable(node: XmlNode, readCell: (cell: XmlNode) => Block[], limits: Limits): Block[] {
  const table = new TableRows();
  for (const row of node.findAll("tr")) {
    const properties = row.child("trPr");
    if (properties?.child("del")) continue;
    let right = properties?.child("gridBefore")?.number("val") ?? 0;
    const cells = row.findAll("tc").map((cell): RowCell => {
      const left = right;
      right += Math.max(1, cell.child("tcPr")?.child("gridSpan")?.number("val") ?? 1);
      const { value, blocks } = cellContent(readCell(cell));
      return { value, blocks, left, right, continues: continuedSide(cell.child("tcPr")) };
    });
    table.addRow(cells, toggleOf(properties, "tblHeader") ?? false);
  }
  return table.finish(limits);
}

function continuedSide(properties: XmlNode | undefined): RowCell["continues"] {
  const continues = (name: string): boolean => {
    const merge = properties?.child(name);
    return merge !== undefined && merge.attr("val") !== "restart";
  };
  if (continues("vMerge")) return "above";
  return continues("hMerge") ? "left" : undefined;
}
