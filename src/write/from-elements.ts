import { type LooseItem, nestItems } from "../model/blocks.ts";
import type { Element } from "../model/element.ts";
import { textRun } from "../model/inlines.ts";
import type { Block, Tree } from "../model/tree.ts";

/** For the readers that do not give the tree yet. */
export function asBlocks<Nodes extends Tree>(nodes: Element[] | Nodes): Nodes {
  if (!/^[A-Z]/.test(nodes[0]?.kind ?? "")) return nodes as Nodes;
  return nestItems((nodes as Element[]).map(toBlock)) as Nodes;
}

function toBlock({ kind, text, runs, level = 1, marker, language, table, boxes }: Element): Block | LooseItem {
  const inlines = runs?.map((run) => textRun(run.text, { ...run, url: run.href })) ?? [textRun(text)];
  const paragraph: Block = { kind: "paragraph", inlines, boxes };
  if (table) return { kind: "table", table };
  if (kind === "HEADING") return { kind: "heading", level, inlines, boxes };
  if (kind === "CAPTION") return { kind: "caption", inlines, boxes };
  if (kind === "CODE") return { kind: "code", text, language: language ?? null, boxes };
  if (kind === "FOOTNOTE") return { kind: "footnote", label: null, blocks: [paragraph] };
  if (kind === "LIST_ITEM") return { kind: "item", depth: level, marker: marker ?? "•", blocks: [paragraph] };
  if (kind === "PARAGRAPH") return paragraph;
  return { kind: "furniture", role: kind === "PAGE_HEADER" ? "header" : "footer", inlines, boxes };
}
