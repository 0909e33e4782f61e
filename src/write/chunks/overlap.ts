import type { FigureLinks } from "../figure-links.ts";
import { leafMarkdown } from "../markdown/leaf.ts";
import { InlineSlicer, sentenceStarts } from "./split-text.ts";
import { GAP_CHARS, type Part } from "./splitter.ts";

/** The whole sentences that end a chunk, as many as fit in `maxChars`. Headings, tables and code are not repeated. */
export function lastSentences(chunk: Part[], maxChars: number, links: FigureLinks): Part[] {
  const repeated: Part[] = [];
  let room = maxChars;
  for (const part of chunk.toReversed()) {
    if (part.leaf.kind !== "paragraph") break;
    if (part.markdown.length <= room && !part.startsMidSentence) {
      repeated.unshift(part);
      room -= part.markdown.length + GAP_CHARS;
      continue;
    }
    const slicer = new InlineSlicer(part.leaf.inlines);
    const { length } = slicer.text;
    for (const start of sentenceStarts(slicer.text).filter((each) => each < length && length - each <= room)) {
      const leaf = { ...part.leaf, inlines: slicer.slice(start, length) };
      const markdown = leafMarkdown(leaf, links);
      const holders = part.holders.filter(({ kind }) => kind !== "item");
      if (markdown.length <= room) return [{ ...part, leaf, holders, markdown }, ...repeated];
    }
    break;
  }
  return repeated;
}
