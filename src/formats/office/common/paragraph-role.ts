import type { Element, TextRun } from "../../../model/element.ts";
import { BULLET, PARAGRAPH, type Role, textElement } from "./text-element.ts";

const OUTLINE_LEVELS = 9;
const TYPED_MARKER = /^(?:•(?=\s)|\d{1,3}[.)](?=\t))/;
const CODE_STYLE =
  /^(?:html preformatted|preformatted text|source ?(?:code|text)|code(?: ?block)?|html code|verbatim char)$/i;

export interface ListPosition {
  /** From 1. */
  level: number;
  marker: string;
}

export function isCodeStyle(name: string): boolean {
  return CODE_STYLE.test(name);
}

/** Files keep the English names of built-in styles, whatever language the program shows. */
export function styleRole(name: string): Role | undefined {
  const level = /^heading ?([1-9])$/i.exec(name)?.[1];
  if (level) return { kind: "HEADING", level: Number(level) };
  if (/^title$/i.test(name)) return { kind: "HEADING", level: 1 };
  if (/^caption$/i.test(name)) return { kind: "CAPTION" };
  if (/^(?:toc|contents) heading$/i.test(name)) return { kind: "HEADING", level: 1 };
  if (/^subtitle$/i.test(name)) return PARAGRAPH;
  return isCodeStyle(name) ? { kind: "CODE" } : undefined;
}

/** Word's outline levels start at 0, and 9 is body text. */
export function outlineRole(level: number | undefined): Role | undefined {
  return level !== undefined && level >= 0 && level < OUTLINE_LEVELS
    ? { kind: "HEADING", level: level + 1 }
    : undefined;
}

/** A marker and a tab, typed by hand or written by a converter, make a list item too. */
function bodyParagraph(runs: TextRun[]): Element[] {
  const paragraph = textElement(PARAGRAPH, runs);
  const marker = TYPED_MARKER.exec(paragraph[0]?.text ?? "")?.[0];
  if (!marker) return paragraph;
  const [first, ...rest] = paragraph[0].runs ?? [{ text: paragraph[0].text }];
  if (!first.text.startsWith(marker)) return paragraph;
  return textElement({ kind: "LIST_ITEM", level: 1, marker }, [
    { ...first, text: first.text.slice(marker.length) },
    ...rest,
  ]);
}

/** A numbered heading stays a heading, with its number in its text. */
export function paragraphElement(role: Role | undefined, list: ListPosition | undefined, runs: TextRun[]): Element[] {
  if (!list?.marker) return role ? textElement(role, runs) : bodyParagraph(runs);
  if (role?.kind !== "HEADING") return textElement({ kind: "LIST_ITEM", ...list }, runs);
  const isNumbered = list.marker !== BULLET && runs.some((run) => run.text.trim());
  return textElement(role, isNumbered ? [{ text: `${list.marker} ` }, ...runs] : runs);
}
