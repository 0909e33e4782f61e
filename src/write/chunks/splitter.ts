import { inlineText, textRun } from "../../model/inlines.ts";
import { runsOfMarked } from "../../model/struck-text.ts";
import type { Code, Leaf, Prose, TableBlock } from "../../model/tree.ts";
import { boxesOf, type Entry } from "../entries.ts";
import type { FigureLinks } from "../figure-links.ts";
import { leafMarkdown } from "../markdown/leaf.ts";
import { joinEntries, type WrittenEntry } from "../markdown/writer.ts";
import { entriesText } from "../text.ts";
import { cutPoint, endsSentence, InlineSlicer } from "./split-text.ts";
import { TableSlicer } from "./table-slicer.ts";

/** The blank line between two blocks. */
export const GAP_CHARS = 2;

/** An entry, or a piece of one. */
export interface Part extends WrittenEntry {
  startsMidSentence?: boolean;
}

/** Cuts entries into parts that fit a chunk. */
export class Splitter {
  readonly #links: FigureLinks;

  constructor(links: FigureLinks) {
    this.#links = links;
  }

  /** Each part's Markdown has at most `maxChars`, and the first's at most `firstChars`. */
  split(entry: WrittenEntry, maxChars: number, firstChars: number): Part[] {
    const { leaf } = entry;
    const length = lengthOf(entry);
    if (length <= firstChars || (length <= maxChars && !("inlines" in leaf))) return [entry];
    if (leaf.kind === "table") return this.#splitTable({ ...entry, leaf }, maxChars, firstChars);
    if (leaf.kind === "code" || "inlines" in leaf) return this.#splitText({ ...entry, leaf }, maxChars, firstChars);
    return this.#splitBare(entry, maxChars);
  }

  #written({ holders, spot }: Entry, leaf: Leaf): Part {
    return { leaf, holders, spot, markdown: leafMarkdown(leaf, this.#links) };
  }

  #splitText(entry: Entry<Prose | Code>, maxChars: number, firstChars: number): Part[] {
    const { leaf } = entry;
    const slicer = new InlineSlicer(leaf.kind === "code" ? [textRun(leaf.text)] : leaf.inlines);
    const { text } = slicer;
    const parts: Part[] = [];
    for (let start = 0; start < text.length; ) {
      const room = parts.length === 0 ? firstChars : maxChars;
      // The rest of an item is not another item.
      const base = start > 0 ? { ...entry, holders: entry.holders.filter(({ kind }) => kind !== "item") } : entry;
      const slice = (count: number): Part => {
        const inlines = slicer.slice(start, start + text.slice(start, start + count).trimEnd().length);
        return this.#written(
          base,
          leaf.kind === "code" ? { ...leaf, text: inlineText(inlines) } : { ...leaf, inlines },
        );
      };
      const fit = longestFit(room, text.length - start, (count) => lengthOf(slice(count)) <= room);
      const count = start + fit === text.length ? fit : cutPoint(text.slice(start, start + fit));
      if (count === 0) return [...parts, ...this.#splitBare(slice(text.length - start), maxChars)];
      const startsMidSentence = start > 0 && !endsSentence(text, start);
      if (/\S/.test(text.slice(start, start + count))) parts.push({ ...slice(count), startsMidSentence });
      start += count;
    }
    return parts;
  }

  /** For markup that leaves no room for text: a fence, a long link or a list's marker. */
  #splitBare(entry: Entry, maxChars: number, text: string = entriesText([entry])): Part[] {
    const inlines = entry.leaf.kind === "code" ? [textRun(text)] : runsOfMarked(text);
    const leaf: Prose = { kind: "paragraph", inlines, boxes: boxesOf(entry.leaf) };
    return this.#splitText({ leaf, holders: [], spot: entry.spot }, maxChars, maxChars);
  }

  #splitTable(entry: Entry<TableBlock>, maxChars: number, firstChars: number): Part[] {
    const slicer = new TableSlicer(entry.leaf.table);
    const { rowCount } = entry.leaf.table;
    if (rowCount <= slicer.headerCount) return this.#splitBare(entry, maxChars);

    const parts: Part[] = [];
    for (let start = slicer.headerCount, guess = 1; start < rowCount; start += guess) {
      const room = parts.length === 0 ? firstChars : maxChars;
      const slice = (count: number): Part => this.#written(entry, { kind: "table", table: slicer.slice(start, count) });
      guess = longestFit(guess, rowCount - start, (count) => lengthOf(slice(count)) <= room) || 1;
      const part = slice(guess);
      if (lengthOf(part) <= maxChars) parts.push(part);
      else for (const piece of this.#splitBare(part, maxChars, slicer.labelledRow(start))) parts.push(piece);
    }
    return parts;
  }
}

function lengthOf(entry: WrittenEntry): number {
  return joinEntries([entry]).length;
}

/** The largest count up to `most` that fits, or 0. Steps away from a guess, so a good one costs two tries. */
function longestFit(guess: number, most: number, fits: (count: number) => boolean): number {
  let [low, high] = [0, most + 1];
  for (let count = Math.min(guess, most), step = 1; count > low && count < high; step *= 2) {
    if (fits(count)) [low, count] = [count, count + step];
    else [high, count] = [count, count - step];
  }
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}
