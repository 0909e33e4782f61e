import type { Element } from "../../model/element.ts";

/** What Markdown and chunks are made of: no running headers or footers, and nothing blank. */
export function bodyOf(elements: Element[]): Element[] {
  return elements.filter(
    ({ kind, text, table }) => kind !== "PAGE_HEADER" && kind !== "PAGE_FOOTER" && (table || /\S/.test(text)),
  );
}
