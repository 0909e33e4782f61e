import type { LooseItem } from "../../model/blocks.ts";
import type { Box } from "../../model/geometry.ts";
import { textRun } from "../../model/inlines.ts";
import type { Divider, Footnote, Inline, Leaf, Paragraph } from "../../model/tree.ts";

/** A page's block before the document has been seen. Lists are still loose items, since any may be a page's header. */
export type Part = Exclude<Leaf, Divider> | LooseItem | Footnote;

export function boxOf(part: Part): Box {
  if (part.kind === "table") return part.table.box as Box;
  return ("blocks" in part ? (part.blocks[0] as Paragraph) : part).boxes[0];
}

/** The words of a part that is text, with an item's marker. */
export function inlinesOf(part: Part): Inline[] {
  if (part.kind === "code") return [textRun(part.text)];
  if (!("blocks" in part)) return "inlines" in part ? part.inlines : [];
  const { inlines } = part.blocks[0] as Paragraph;
  return part.kind === "item" ? [textRun(`${part.marker} `), ...inlines] : inlines;
}
