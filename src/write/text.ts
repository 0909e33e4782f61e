import type { Element } from "../model/element.ts";

/** Plain text, with a blank line between elements and a line for each item of a list. */
export function writeText(elements: Element[]): string {
  let text = "";
  let wasItem = false;
  for (const element of elements) {
    if (!element.text) continue;
    const isItem = element.kind === "LIST_ITEM";
    if (text) text += isItem && wasItem ? "\n" : "\n\n";
    text += element.marker ? `${element.marker} ${element.text}` : element.text;
    wasItem = isItem;
  }
  return text;
}
