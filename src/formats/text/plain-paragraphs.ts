import type { Element } from "../../model/element.ts";

/** Blank lines divide plain text into paragraphs. */
export function plainParagraphs(text: string): Element[] {
  return text
    .replace(/\r\n?/g, "\n")
    .split(/\n\s*\n/)
    .map((paragraph): Element => ({ kind: "PARAGRAPH", text: paragraph.trim(), boxes: [] }))
    .filter((element) => element.text);
}
