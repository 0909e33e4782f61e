import type { Box } from "./geometry.ts";
import { textRun, tidyInlines } from "./inlines.ts";
import type { Block, Inline, List, ListItem, Paragraph } from "./tree.ts";

/** An item as word processors and pages give it: on its own, with a depth from 1. */
export interface LooseItem extends ListItem {
  depth: number;
}

/** One paragraph, or none when it would be blank. */
export function paragraphOf(content: string | Inline[], boxes: Box[] = []): Paragraph[] {
  const inlines = tidyInlines(typeof content === "string" ? [textRun(content)] : content);
  return inlines.length > 0 ? [{ kind: "paragraph", inlines, boxes }] : [];
}

/** Makes lists of the items that follow one another, with each deeper one inside the item before it. */
export function nestItems(parts: readonly (Block | LooseItem)[]): Block[] {
  const blocks: Block[] = [];
  let open: { depth: number; list: List }[] = [];
  for (const part of parts) {
    if (part.kind !== "item") {
      blocks.push(part);
      open = [];
      continue;
    }
    const { depth, marker } = part;
    const outer = open.filter((level) => level.depth < depth);
    let list = open.at(outer.length)?.list;
    if (!list) {
      list = { kind: "list", items: [] };
      (outer.at(-1)?.list.items.at(-1)?.blocks ?? blocks).push(list);
    }
    list.items.push({ kind: "item", marker, blocks: [...part.blocks] });
    open = [...outer, { depth, list }];
  }
  return blocks;
}
