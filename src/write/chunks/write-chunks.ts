import type { Chunk } from "../../model/parts.ts";
import { sha256Of } from "../../model/sha256.ts";
import { markedText } from "../../model/struck-text.ts";
import type { Heading, Tree } from "../../model/tree.ts";
import { boxesOf, entriesOf } from "../entries.ts";
import { linkFigures } from "../figure-links.ts";
import { joinEntries, MarkdownWriter, type WrittenEntry, writeEntries } from "../markdown/writer.ts";
import { entriesText } from "../text.ts";
import { type ChunkOptions, MIN_CHUNK_CHARS } from "./options.ts";
import { lastSentences } from "./overlap.ts";
import { GAP_CHARS, type Part, Splitter } from "./splitter.ts";

const ID_LENGTH = 32;

interface Section {
  headings: string[];
  entries: WrittenEntry[];
}

/** Markdown in pieces of at most `maxChars`, cut at headings, else between blocks, else inside one. */
export function writeChunks(tree: Tree, options: ChunkOptions): Chunk[] {
  const { maxChars, overlap = 0, without = [] } = options;
  const entries = entriesOf(tree);
  const links = linkFigures(entries);
  const splitter = new Splitter(links);
  const repeats = new Map<string, number>();

  function toChunk(parts: Part[], headings: string[]): Chunk {
    const text = entriesText(parts);
    const hash = sha256Of(JSON.stringify([headings, text])).slice(0, ID_LENGTH);
    const count = (repeats.get(hash) ?? 0) + 1;
    repeats.set(hash, count);
    const boxes = without.includes("boxes") ? [] : [...new Set(parts.flatMap(({ leaf }) => boxesOf(leaf)))];
    const id = count > 1 ? `${hash}-${count}` : hash;
    const markdown = without.includes("markdown") ? "" : joinEntries(parts);
    return { id, markdown, text: without.includes("text") ? "" : text, headings, boxes, spot: parts[0].spot };
  }

  // A chunk keeps at least half of its room for what is new in it.
  const laterChars = Math.max(maxChars - (overlap && overlap + GAP_CHARS), Math.ceil(maxChars / 2), MIN_CHUNK_CHARS);
  const body = writeEntries(entries, links).filter(({ leaf }) => leaf.kind !== "divider");
  return sectionsOf(body, options.headings ?? []).flatMap(({ headings, entries }) =>
    packSection(entries, splitter, maxChars, laterChars).map((parts, index, all) => {
      const repeated = index > 0 && overlap > 0 ? lastSentences(all[index - 1], overlap, links) : [];
      while (repeated.length > 0 && joinEntries([...repeated, ...parts]).length > maxChars) repeated.shift();
      return toChunk([...repeated, ...parts], headings);
    }),
  );
}

/** A heading that is followed at once by a lower one shares its section. No section leaves its slide or sheet. */
function sectionsOf(entries: WrittenEntry[], outer: string[]): Section[] {
  const sections: Section[] = [];
  let path: Heading[] = [];
  entries.forEach((entry, index) => {
    const { leaf, spot, holders } = entry;
    const last = index > 0 ? entries[index - 1] : undefined;
    const heading = leaf.kind === "heading" && holders.length === 0 ? leaf : undefined;
    const isSubheading = last?.leaf.kind === "heading" && last.leaf.level < (heading?.level ?? 0);
    const isElsewhere = spot.slideNumber !== last?.spot.slideNumber || spot.sheetName !== last?.spot.sheetName;
    if (!last || isElsewhere || (heading && !isSubheading)) sections.push({ headings: outer, entries: [] });
    const section = sections[sections.length - 1];
    if (heading) {
      path = [...path.filter(({ level }) => level < heading.level), heading];
      section.headings = [...outer, ...path.map(({ inlines }) => markedText(inlines))];
    }
    section.entries.push(entry);
  });
  return sections;
}

/** The parts of each chunk. Those after the first have `laterChars`, which leaves room for the overlap. */
function packSection(entries: WrittenEntry[], splitter: Splitter, maxChars: number, laterChars: number): Part[][] {
  const chunks: Part[][] = [];
  let writer = new MarkdownWriter();
  let room = 0;
  let hasBody = false;

  function add(part: Part): void {
    room -= writer.next(part).length;
    if (room >= 0) chunks[chunks.length - 1].push(part);
    else {
      writer = new MarkdownWriter();
      room = (chunks.length === 0 ? maxChars : laterChars) - writer.next(part).length;
      chunks.push([part]);
    }
  }

  for (const entry of entries) {
    // Only prose is repeated, so other blocks need leave no room for that.
    const mostChars = "inlines" in entry.leaf ? laterChars : maxChars;
    // The first text is cut to fit beside its headings, unless they leave little room.
    const beside = chunks.length === 0 ? maxChars : room - GAP_CHARS;
    for (const part of splitter.split(entry, mostChars, !hasBody && beside >= maxChars / 2 ? beside : mostChars))
      add(part);
    hasBody ||= entry.leaf.kind !== "heading";
  }
  return chunks;
}
