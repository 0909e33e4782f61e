import type { OutlineItem } from "../model/navigation.ts";
import { targetPageOf } from "./destinations.ts";
import type { PdfDocument } from "./document.ts";
import type { Dict } from "./pdfjs/core.ts";
import { asDict, asText } from "./values.ts";

export function readOutline(document: PdfDocument): OutlineItem[] {
  const items: OutlineItem[] = [];
  const seen = new Set<Dict>();
  const pending = [{ node: asDict(asDict(document.catalog.get("Outlines"))?.get("First")), level: 1 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node, level } = next;
    if (!node || seen.has(node)) continue;
    seen.add(node);
    const title = (asText(node.get("Title")) ?? "").replace(/[\s\p{Cc}]+/gu, " ").trim();
    items.push({ title, level, pageNumber: targetPageOf(document, node) });
    pending.push({ node: asDict(node.get("Next")), level }, { node: asDict(node.get("First")), level: level + 1 });
  }
  return items;
}
