import { inlineText } from "../../model/inlines.ts";
import type { Block } from "../../model/tree.ts";
import type { HtmlNode } from "../markup/node.ts";
import type { Survey } from "./measure.ts";

const PICTURE_CREDIT =
  /©|\b(?:(?:ph|f)oto(?:graph)?|image|picture|bild|illustration|credit)s?(?: credits?)?(?: ?:| by | courtesy )|getty images/i;
const MAX_CAPTION_LENGTH = 400;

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

/** Many sites mark a caption by nothing but its place and its credit. */
export function markCaptions(parts: Part[]): void {
  for (const [index, part] of parts.entries()) {
    const { block, text } = part;
    const before = parts[index - 1]?.block.kind;
    if (block.kind !== "paragraph" || (before !== "figure" && before !== "caption")) continue;
    if (text.length <= MAX_CAPTION_LENGTH && PICTURE_CREDIT.test(text)) part.block = { ...block, kind: "caption" };
  }
}

export function lengthOfParts(parts: Part[]): number {
  return parts.reduce((sum, { length }) => sum + length, 0);
}

export function cut(parts: Part[], rule: string): void {
  for (const part of parts) part.cutBy ??= rule;
}
