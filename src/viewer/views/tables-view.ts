import { ViewerTablesDocument, type ViewerTablesQuery } from "../../../schema/generated/client.ts";
import { h } from "../ui/h.ts";
import { copyButton, note } from "../ui/status.ts";
import type { ViewContext } from "./view.ts";

type Table = NonNullable<NonNullable<ViewerTablesQuery["document"]>["tables"]>[number];

export async function tablesView({ run }: ViewContext): Promise<Node> {
  const tables = (await run(ViewerTablesDocument, {})).document?.tables ?? [];
  return tables.length > 0
    ? h("div", { className: "stack" }, tables.map(tableCard))
    : note("This document has no tables.");
}

function tableCard({ pageNumber, rowCount, cells, csv }: Table, index: number): HTMLElement {
  const rows = Array.from({ length: rowCount }, () => h("tr"));
  for (const { row, rowSpan, colSpan, isHeader, value } of cells) {
    rows[row].append(h(isHeader ? "th" : "td", { rowSpan, colSpan }, value));
  }
  const title = `Table ${index + 1}${pageNumber ? `, page ${pageNumber}` : ""}`;
  return h(
    "section",
    { className: "card" },
    h("header", {}, h("h2", {}, title), copyButton("Copy as CSV", csv)),
    h("div", { className: "wide", tabIndex: 0 }, h("table", { ariaLabel: title }, h("tbody", {}, rows))),
  );
}
