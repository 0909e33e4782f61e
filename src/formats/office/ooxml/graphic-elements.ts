import type { Element } from "../../../model/element.ts";
import { asKind } from "../common/text-element.ts";
import type { XmlNode } from "../common/xml-node.ts";
import { formatValue } from "../sheets/format-value.ts";
import { Sheet } from "../sheets/sheet.ts";
import { drawingParagraphs } from "./drawing-text.ts";
import type { Part } from "./part.ts";

/** The text of the chart or diagram that a `chart` or `relIds` element refers to. */
export function graphicElements(reference: XmlNode, owner: Part): Element[] {
  const part = owner.optional(reference.attr("dm") ?? reference.attr(":id"));
  if (!part) return [];
  const root = part.xml();
  return reference.name === "chart"
    ? chartTitles(root, part).concat(chartData(root, part))
    : drawingParagraphs(root, part);
}

export function chartTitles(chart: XmlNode, part: Part): Element[] {
  return chart.findAll("title").flatMap((title) => asKind("CAPTION", drawingParagraphs(title, part)));
}

/** The values that the chart shows: a row for each category and a column for each series. */
function chartData(chart: XmlNode, part: Part): Element[] {
  const sheet = new Sheet(part.pack.limits);
  const series = chart.findAll("ser");
  const addColumn = (col: number, source: XmlNode | undefined): void => {
    const pattern = source?.find("formatCode")?.text();
    for (const point of (source?.find("lvl") ?? source)?.findAll("pt") ?? []) {
      const text = point.text().trim();
      sheet.add((point.number("idx") ?? 0) + 1, col, pattern && text ? formatValue(Number(text), pattern) : text);
    }
  };
  addColumn(0, series[0]?.child("cat") ?? series[0]?.child("xVal"));
  for (const [index, one] of series.entries()) {
    sheet.add(0, index + 1, one.child("tx")?.find("v")?.text() ?? "");
    addColumn(index + 1, one.child("val") ?? one.child("yVal"));
  }
  return sheet.elements();
}
