import type { Element } from "../model/element.ts";
import type { PageContent, Tag } from "../model/page-content.ts";
import { arrangePage, pageBounds } from "./order/arrange-page.ts";
import { lineText } from "./order/line.ts";
import { tableElement } from "./tables/build-table.ts";

export interface PageStructure {
  pageNumber: number;
  elements: Element[];
}

export function structurePage(content: PageContent, _tags?: Map<number, Tag>): PageStructure {
  const { pageNumber } = content;
  const elements = arrangePage(content).map(({ lines, table }): Element => {
    if (table) return tableElement(table.table);
    return { kind: "PARAGRAPH", text: lines.map(lineText).join(" "), boxes: [{ ...pageBounds(lines), pageNumber }] };
  });
  return { pageNumber, elements };
}
