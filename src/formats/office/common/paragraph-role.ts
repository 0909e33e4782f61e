import { paragraphOf } from "../../../model/blocks.ts";
import { inlineText, textRun, tidyInlines, withoutControls } from "../../../model/inlines.ts";
import { markedText } from "../../../model/struck-text.ts";
import type { Block, Formula, Inline } from "../../../model/tree.ts";
import { BULLET, type ListPosition } from "./list-counter.ts";
import type { Piece } from "./pieces.ts";

const OUTLINE_LEVELS = 9;
const TYPED_MARKER = /^(?:•(?=\s)|\d{1,3}[.)](?=\t))/;
const EQUATION_NUMBER = /^[\s.,]*(\([\w.-]{1,8}\))$/;
const CODE_STYLE =
  /^(?:html preformatted|preformatted text|source ?(?:code|text)|code(?: ?block)?|html code|verbatim char)$/i;
const QUOTE_STYLE = /^(?:(?:intense |block ?)?quote|quotations?|block (?:text|quotation))$/i;

/** What a paragraph is, apart from its text. */
export type Role = { kind: "heading"; level: number } | { kind: "paragraph" | "caption" | "code" | "quote" };

export interface ParagraphContent {
  /** A displayed formula breaks its paragraph. */
  inlines: (Inline | Formula)[];
  /** Pictures, text boxes and charts, which follow the paragraph that they are anchored in. */
  anchored: Block[][];
}

export function isCodeStyle(name: string): boolean {
  return CODE_STYLE.test(name);
}

/** Files keep the English names of built-in styles, whatever language the program shows. */
export function styleRole(name: string): Role | undefined {
  const level = /^heading ?([1-9])$/i.exec(name)?.[1];
  if (level) return { kind: "heading", level: Number(level) };
  if (/^(?:title|(?:toc|contents) heading)$/i.test(name)) return { kind: "heading", level: 1 };
  if (/^caption$/i.test(name)) return { kind: "caption" };
  if (/^subtitle$/i.test(name)) return { kind: "paragraph" };
  if (QUOTE_STYLE.test(name)) return { kind: "quote" };
  return isCodeStyle(name) ? { kind: "code" } : undefined;
}

/** Word's outline levels start at 0, and 9 is body text. */
export function outlineRole(level: number | undefined): Role | undefined {
  return level !== undefined && level >= 0 && level < OUTLINE_LEVELS
    ? { kind: "heading", level: level + 1 }
    : undefined;
}

/** A numbered heading stays a heading, with its number in its text. */
export function paragraphPieces(
  role: Role | undefined,
  list: ListPosition | undefined,
  content: ParagraphContent,
): Piece[] {
  const anchored = content.anchored.length > 0 ? content.anchored.flat() : [];
  if (role?.kind === "heading") {
    const inlines = tidyInlines(content.inlines);
    const number = list?.marker && list.marker !== BULLET ? [textRun(`${list.marker} `)] : [];
    if (inlines.length === 0) return anchored;
    return [
      { kind: "heading", level: role.level, inlines: tidyInlines([...number, ...inlines]), boxes: [] },
      ...anchored,
    ];
  }
  if (list?.marker) {
    const blocks = proseBlocks(content.inlines).concat(anchored);
    return blocks.length > 0 ? [{ kind: "item", depth: list.depth, marker: list.marker, blocks }] : [];
  }
  const pieces = role ? styledPieces(role, content.inlines) : withTypedMarker(proseBlocks(content.inlines));
  if (anchored.length === 0) return pieces;
  // A picture that shares a paragraph with its caption stands above it.
  return role?.kind === "caption" ? [...anchored, ...pieces] : pieces.concat(anchored);
}

function styledPieces({ kind }: Role, inlines: ParagraphContent["inlines"]): Piece[] {
  if (kind === "code")
    return [{ kind, text: withoutControls(markedText(inlines)).trimEnd(), language: null, boxes: [] }];
  if (kind === "caption") return paragraphOf(inlines).map((paragraph) => ({ ...paragraph, kind }));
  const blocks = proseBlocks(inlines);
  return kind === "quote" && blocks.length > 0 ? [{ kind, blocks }] : blocks;
}

function proseBlocks(inlines: ParagraphContent["inlines"]): Block[] {
  if (!inlines.some(({ kind }) => kind === "formula")) return paragraphOf(inlines);
  const blocks: Block[] = [];
  let start = 0;
  for (const [index, inline] of inlines.entries()) {
    if (!("boxes" in inline)) continue;
    blocks.push(...paragraphOf(inlines.slice(start, index)), inline);
    start = index + 1;
  }
  return start > 0 ? blocks.concat(paragraphOf(inlines.slice(start))) : loneFormula(tidyInlines(inlines));
}

/** A formula with at most a number beside it is displayed. */
function loneFormula(inlines: Inline[]): Block[] {
  const [first, ...rest] = inlines;
  const number = EQUATION_NUMBER.exec(inlineText(rest))?.[1] ?? null;
  if (first.kind !== "formula" || (rest.length > 0 && !number)) return paragraphOf(inlines);
  return [{ ...first, number, boxes: [] }];
}

/** A marker and a tab, typed by hand or written by a converter, make a list item too. */
function withTypedMarker(blocks: Block[]): Piece[] {
  const [paragraph] = blocks;
  if (blocks.length !== 1 || paragraph.kind !== "paragraph") return blocks;
  const [first, second] = paragraph.inlines;
  if (first.kind !== "text") return blocks;
  const marker = TYPED_MARKER.exec(first.text.slice(0, 5) + (second?.kind === "text" ? second.text[0] : ""))?.[0];
  if (!marker || !first.text.startsWith(marker)) return blocks;
  const rest = paragraphOf([textRun(first.text.slice(marker.length), first), ...paragraph.inlines.slice(1)]);
  return [{ kind: "item", depth: 1, marker, blocks: rest }];
}
