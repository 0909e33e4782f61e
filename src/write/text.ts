import type { Spot } from "../model/spot.ts";
import { markedText } from "../model/struck-text.ts";
import { type Table, tableRows } from "../model/table.ts";
import type { Figure, Leaf, Tree } from "../model/tree.ts";
import { type Entry, entriesOf, type Holder, sharedDepth } from "./entries.ts";

/** The text of one slide or sheet, or of a document that has neither. */
interface TextSection {
  text: string;
  spot: Spot;
}

/** Plain text, with a blank line between blocks and a line for each item of a list. */
export function writeText(tree: Tree): string {
  return entriesText(entriesOf(tree));
}

export function textSections(tree: Tree): TextSection[] {
  const sections: Entry[][] = [];
  for (const entry of entriesOf(tree)) {
    const last = sections.at(-1);
    if (last?.[0].spot === entry.spot) last.push(entry);
    else sections.push([entry]);
  }
  return sections.map((entries) => ({ text: entriesText(entries), spot: entries[0].spot }));
}

export function entriesText(entries: Entry[], blockGap: string = "\n\n"): string {
  let text = "";
  let before: readonly Holder[] = [];
  for (const { leaf, holders } of entries) {
    const own = leafText(leaf);
    if (!own) continue;
    const opened = holders.slice(sharedDepth(before, holders));
    if (text) text += opened.at(-1)?.kind === "item" && before.at(-1)?.kind === "item" ? "\n" : blockGap;
    for (const holder of opened) if (markerOf(holder)) text += `${markerOf(holder)} `;
    text += own;
    before = holders;
  }
  return text;
}

/** What stands before an item's or a note's first word. */
export function markerOf(holder: Holder): string | null {
  if (holder.kind === "item") return holder.marker;
  return holder.kind === "footnote" && holder.label !== null ? `[${holder.label}]` : null;
}

export function leafText(leaf: Leaf): string {
  switch (leaf.kind) {
    case "code":
      return leaf.text;
    case "table":
      return tableText(leaf.table);
    case "figure":
      return figureText(leaf);
    case "formula":
      return leaf.number ? `${leaf.text} ${leaf.number}` : leaf.text;
    case "divider":
      return "";
    default:
      return markedText(leaf.inlines);
  }
}

/** A web page's alternative text mostly repeats a caption or names an icon, so it is not part of the text. */
function figureText({ source, description, labels }: Figure): string {
  return [source.kind === "url" ? "" : description, labels].filter(Boolean).join("\n");
}

/** A line for each row, with tabs between its cells. */
export function tableText(table: Table): string {
  return tableRows(table).map(rowText).join("\n");
}

export function rowText(values: readonly (string | null)[]): string {
  return values
    .map((value) => value?.replace(/[\t\r\n]+/g, " ") ?? "")
    .join("\t")
    .trimEnd();
}
