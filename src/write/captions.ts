import { inlineText } from "../model/inlines.ts";
import { markedText } from "../model/struck-text.ts";
import type { Leaf } from "../model/tree.ts";
import type { Entry } from "./entries.ts";

type Captioned = "table" | "figure";

const TABLE_LABEL = /^(?:tab(?:le|el|elle|leau|la|ella|ela)?\b|таблица|표|表)/iu;
const FIGURE_LABEL = /^(?:fig|abb|chart|diagram|graph|image|map\b|photo|plate|рис|그림|图|圖|図)/iu;

/**
 * The caption that stands beside each table and figure. Between two of a kind it goes to the one that lacks one, and
 * else where captions usually stand: over a table, and under a figure.
 */
export function findCaptions(entries: Entry[]): Map<Leaf, string> {
  const captions = new Map<Leaf, string>();
  entries.forEach(({ leaf, spot }, index) => {
    if (leaf.kind !== "caption") return;
    const text = inlineText(leaf.inlines);
    const [before, after] = [entries[index - 1], entries[index + 1]].map((entry: Entry | undefined) =>
      entry?.spot === spot && !captions.has(entry.leaf) ? entry.leaf : undefined,
    );
    const choices: [Leaf | undefined, Captioned][] = [
      [before, "figure"],
      [after, "table"],
      [before, "table"],
      [after, "figure"],
    ];
    // Where the first table of a run has no caption over it, the captions stand under the tables.
    if (before?.kind === "table" && after?.kind === "table") choices.splice(1, 1);
    const owner = choices.find(([each, kind]) => each?.kind === kind && mayDescribe(text, kind))?.[0];
    if (owner) captions.set(owner, markedText(leaf.inlines));
  });
  return captions;
}

function mayDescribe(caption: string, kind: Captioned): boolean {
  return !(kind === "table" ? FIGURE_LABEL : TABLE_LABEL).test(caption);
}
