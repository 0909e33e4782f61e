import { vocabularyOf } from "../layout/elements/hyphens.ts";
import { closeLine } from "../layout/elements/join-lines.ts";
import type { Element, ElementKind } from "../model/element.ts";

/** What may stand between the two parts of a paragraph at the end of a column or page. */
const FLOATING = new Set<ElementKind>(["FOOTNOTE", "CAPTION", "TABLE"]);
const MIN_BROKEN_CHARS = 40;
/** Text that never ends a sentence is not one paragraph. */
const MAX_PARTS = 6;

/**
 * What Markdown and chunks are made of: no running headers or footers, nothing blank,
 * and paragraphs whole again where the end of a column or page broke them.
 */
export function bodyOf(elements: Element[]): Element[] {
  const body: Element[] = [];
  let open = -1;
  for (const element of elements) {
    const { kind, text, table } = element;
    if (kind === "PAGE_HEADER" || kind === "PAGE_FOOTER" || !(table || /\S/.test(text))) continue;
    if (open >= 0 && continues(body[open], element)) {
      body[open] = joinParts(body[open], element);
      continue;
    }
    if (!FLOATING.has(kind)) open = kind === "PARAGRAPH" || kind === "LIST_ITEM" ? body.length : -1;
    body.push(element);
  }
  return body;
}

function continues(first: Element, second: Element): boolean {
  const [end, start] = [first.boxes.at(-1), second.boxes[0]];
  if (!end || !start || second.kind !== "PARAGRAPH" || first.boxes.length >= MAX_PARTS) return false;
  const isNextColumn = start.top < end.bottom && (start.x0 > end.x1 || start.x1 < end.x0);
  return (
    (start.pageNumber === end.pageNumber ? isNextColumn : start.pageNumber === end.pageNumber + 1) &&
    first.text.length >= MIN_BROKEN_CHARS &&
    /^\p{Ll}/u.test(second.text) &&
    /[\p{L},\u00ad-]/u.test(first.text.slice(-1))
  );
}

function joinParts(first: Element, second: Element): Element {
  const lastWord = first.text.slice(first.text.lastIndexOf(" ") + 1);
  const [nextWord] = second.text.split(" ", 1);
  const text = closeLine(first.text, lastWord, nextWord, vocabularyOf([])) + second.text;
  return { ...first, text, boxes: [...first.boxes, ...second.boxes] };
}
