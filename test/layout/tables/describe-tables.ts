import { findTables } from "../../../src/layout/tables/find-tables.ts";
import { headerRowCount, tableRows } from "../../../src/model/table.ts";
import { drawPage } from "./draw-page.ts";

/** Each picture follows a line of `===` and its title. */
export function picturesIn(file) {
  return Array.from(file.matchAll(/^=== (.+)((?:\n(?!===).*)*)/gm), ([, title, picture]) => [title, picture]);
}

/** Every decision, then every table. `#` marks a header row, and `~` a slot that a merged cell covers. */
export function describeTables(picture) {
  const lines: string[] = [];
  const explain = ({ isTaken, rule }) => lines.push(`${isTaken ? "taken" : "refused"}: ${rule}`);
  for (const { table } of findTables(drawPage(picture), undefined, explain)) {
    tableRows(table).forEach((row, index) => {
      lines.push(`${index < headerRowCount(table) ? "#" : " "} | ${row.map((value) => value ?? "~").join(" | ")} |`);
    });
    lines.push("");
  }
  return `${lines.join("\n").trimEnd()}\n`;
}
