import type { Tree } from "../../model/tree.ts";
import { asideLabel } from "../asides.ts";
import { type Entry, entriesOf, type Holder, isLabelledNote, sharedDepth } from "../entries.ts";
import { type FigureLinks, linkFigures } from "../figure-links.ts";
import { countedNumber, isTellingMarker } from "../list-numbers.ts";
import { escapeMarkdown } from "./escape.ts";
import { leafMarkdown } from "./leaf.ts";
import { noteMark } from "./marks.ts";

const NOTE_INDENT = "    ";
/** A renderer without footnotes would take `[^1]: scheme:…` for a link's definition. */
const LIKE_AN_ADDRESS = /^(?!\[|https?:)\S*:/;

/** What a holder puts before its lines. */
interface Margin {
  first: string;
  later: string;
  /** Text that it starts with. */
  label?: string;
  /** Of an item that is written as a numbered one. */
  number?: number;
}

/** An entry with its leaf's own Markdown. */
export interface WrittenEntry extends Entry {
  markdown: string;
}

/** GFM, without the pages' furniture. */
export function writeMarkdown(tree: Tree, links?: FigureLinks): string {
  const entries = entriesOf(tree);
  return joinEntries(writeEntries(entries, links ?? linkFigures(entries)));
}

export function writeEntries(entries: Entry[], links: FigureLinks): WrittenEntry[] {
  const written: WrittenEntry[] = [];
  for (const { leaf, holders, spot } of entries) {
    const markdown = leaf.kind === "furniture" ? "" : leafMarkdown(leaf, links);
    if (markdown) written.push({ leaf, holders, spot, markdown });
  }
  return written;
}

export function joinEntries(entries: WrittenEntry[]): string {
  const writer = new MarkdownWriter();
  let markdown = "";
  for (const entry of entries) markdown += writer.next(entry);
  return markdown;
}

/** Writes entries one after another, keeping track of the lists, quotations and notes that are open. */
export class MarkdownWriter {
  #holders: readonly Holder[] | undefined;
  #margins: Margin[] = [];

  /** The entry's Markdown, after whatever parts it from the one before. */
  next({ leaf, holders, markdown }: WrittenEntry): string {
    const before = this.#holders;
    this.#holders = holders;
    if (holders.length === 0) return before ? `\n\n${markdown}` : markdown;

    const depth = sharedDepth(before ?? [], holders);
    const sibling = before?.at(depth)?.kind === "item" ? this.#margins[depth] : undefined;
    const opened = holders.slice(depth).map((holder, index) => marginOf(holder, index === 0 ? sibling : undefined));
    const kept = this.#margins.slice(0, depth);
    this.#margins = [...kept, ...opened];

    const labels = opened.flatMap(({ label }) => (label ? escapeMarkdown(label.replace(/\s+/g, " ")) : []));
    const isProse = leaf.kind === "paragraph" || leaf.kind === "caption";
    const startsNote = holders.slice(depth).some(isLabelledNote);
    if (startsNote && (!isProse || LIKE_AN_ADDRESS.test(markdown))) labels.unshift("&nbsp;");
    const text = labels.length > 0 ? labels.join(" ") + (isProse ? " " : "\n\n") + markdown : markdown;

    const outer = kept.map(({ later }) => later).join("");
    const inner = outer + opened.map(({ later }) => later).join("");
    // Only a list that starts at 1 may follow its parent's text directly.
    const isNested = holders[depth - 1]?.kind === "item" && (opened.at(0)?.number ?? 1) === 1;
    const isTight = holders.at(depth)?.kind === "item" && (sibling !== undefined || isNested);
    const gap = !before ? "" : isTight ? "\n" : `\n${outer.trimEnd()}\n`;
    const lines = text.replace(/\n(?=(\n?))/g, (_, blank: string) => `\n${blank ? inner.trimEnd() : inner}`);
    return gap + outer + opened.map(({ first }) => first).join("") + lines;
  }
}

function marginOf(holder: Holder, sibling: Margin | undefined): Margin {
  switch (holder.kind) {
    case "item": {
      const { marker } = holder;
      const number = countedNumber(marker, sibling?.number);
      if (number !== undefined) return { first: `${marker} `, later: " ".repeat(marker.length + 1), number };
      return { first: "- ", later: "  ", label: isTellingMarker(marker) ? marker : undefined };
    }
    case "footnote":
      return holder.label === null
        ? { first: "", later: "" }
        : { first: `${noteMark(holder.label)}: `, later: NOTE_INDENT };
    case "quote":
      return { first: "> ", later: "> " };
    default:
      return { first: "> ", later: "> ", label: asideLabel(holder) };
  }
}
