import type { Element } from "../../model/element.ts";
import { enforceLimit, type Limits } from "../../model/limits.ts";
import { tidyText } from "./tidy-text.ts";

/** Blank lines divide plain text into paragraphs. */
export function plainParagraphs(source: string, limits: Limits): Element[] {
  const text = tidyText(source);
  for (let lines = 1, at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
    enforceLimit(limits, "maxTextLines", lines++, "The number of lines");
  }
  return text
    .split(/\n\s*\n/)
    .map((paragraph): Element => ({ kind: "PARAGRAPH", text: paragraph.trim(), boxes: [] }))
    .filter((element) => element.text);
}
