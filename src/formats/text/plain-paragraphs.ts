import { paragraphOf } from "../../model/blocks.ts";
import { enforceLimit, type Limits } from "../../model/limits.ts";
import type { Paragraph } from "../../model/tree.ts";
import { tidyText } from "./tidy-text.ts";

/** Blank lines divide plain text into paragraphs. */
export function plainParagraphs(source: string, limits: Limits): Paragraph[] {
  const text = tidyText(source);
  for (let lines = 1, at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
    enforceLimit(limits, "maxTextLines", lines++, "The number of lines");
  }
  return text.split(/\n\s*\n/).flatMap((paragraph) => paragraphOf(paragraph));
}
