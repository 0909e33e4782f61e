import { inlineText } from "../../model/inlines.ts";
import type { Block } from "../../model/tree.ts";
import type { HtmlNode } from "../markup/node.ts";
import type { Survey } from "./survey.ts";

export const SENTENCE_END = /[.!?。！？]["'”’»)]*$/;

/** A block of the body, while its ends are trimmed. */
export interface Part {
  block: Block;
  source: HtmlNode;
  /** Of a heading or paragraph, on one line; else empty. */
  text: string;
  length: number;
  /** The rule that cut it. */
  cutBy: string | undefined;
}

export function partsOf(blocks: Block[], sources: Map<Block, HtmlNode>, survey: Survey): Part[] {
  return blocks.flatMap((block) => {
    const source = sources.get(block);
    if (!source) return [];
    const isProse = block.kind === "paragraph" || block.kind === "heading";
    const text = isProse ? inlineText(block.inlines).replaceAll("\n", " ") : "";
    const hasOwnSource = !isProse && block.kind !== "figure" && block.kind !== "formula";
    return { block, source, text, length: hasOwnSource ? survey.text[source.index] : text.length, cutBy: undefined };
  });
}

export function lengthOfParts(parts: Part[]): number {
  return parts.reduce((sum, { length }) => sum + length, 0);
}

export function cut(parts: Part[], rule: string): void {
  for (const part of parts) part.cutBy ??= rule;
}
