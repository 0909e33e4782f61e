import type { Box } from "../model/geometry.ts";
import { type Spot, spotOf } from "../model/spot.ts";
import type { Container, Figure, Leaf, List, ListItem, Tree } from "../model/tree.ts";

export type Holder = Exclude<Container, List> | ListItem;

/** A leaf of the tree with all that its place there says, so that writers can take leaves one after another. */
export interface Entry<Kind extends Leaf = Leaf> {
  leaf: Kind;
  /** Outermost first. */
  holders: readonly Holder[];
  spot: Spot;
}

const NOWHERE: Spot = {};

export function entriesOf(tree: Tree): Entry[] {
  const entries: Entry[] = [];
  function add(nodes: readonly (Tree[number] | ListItem)[], holders: Holder[], spot: Spot): void {
    for (const node of nodes) {
      if (node.kind === "page" || node.kind === "slide" || node.kind === "sheet")
        add(node.blocks, holders, spotOf(node));
      else if (node.kind === "list") add(node.items, holders, spot);
      else if (!("blocks" in node)) entries.push({ leaf: node, holders, spot });
      else add(node.kind === "comment" ? [...node.blocks, ...node.replies] : node.blocks, [...holders, node], spot);
    }
  }
  add(tree, [], NOWHERE);
  return entries;
}

/** How many holders, from the outermost, two entries have in common. */
export function sharedDepth(a: readonly Holder[], b: readonly Holder[]): number {
  let depth = 0;
  while (depth < a.length && a[depth] === b[depth]) depth++;
  return depth;
}

export function isLabelledNote(holder: Holder): boolean {
  return holder.kind === "footnote" && holder.label !== null;
}

export function boxesOf(leaf: Leaf): Box[] {
  if (leaf.kind === "table") return leaf.table.box ? [leaf.table.box] : [];
  return leaf.kind === "divider" ? [] : leaf.boxes;
}

/** In reading order, those inside a table's cells too. */
export function figuresOf(entries: Entry[]): Entry<Figure>[] {
  const figures: Entry<Figure>[] = [];
  for (const entry of entries) {
    const { leaf, spot } = entry;
    if (leaf.kind === "figure") figures.push({ ...entry, leaf });
    if (leaf.kind !== "table") continue;
    for (const { blocks } of leaf.table.cells) {
      if (blocks) for (const inner of figuresOf(entriesOf(blocks))) figures.push({ ...inner, spot });
    }
  }
  return figures;
}
