import type { Annotation } from "../model/annotation.ts";
import { type Box, boundsOf } from "../model/geometry.ts";
import { ownText, textRun } from "../model/inlines.ts";
import type { ElementKind, ElementPart, FigurePart, RunPart, TablePart } from "../model/parts.ts";
import { safeUrl } from "../model/safe-url.ts";
import type { Spot } from "../model/spot.ts";
import { runsOfMarked } from "../model/struck-text.ts";
import type { Comment, Figure, Furniture, Inline, Leaf, TableBlock } from "../model/tree.ts";
import { findCaptions } from "./captions.ts";
import { boxesOf, type Entry, entriesOf, figuresOf, type Holder, sharedDepth } from "./entries.ts";
import { entriesText, leafText, markerOf } from "./text.ts";

const FURNITURE_KINDS: Record<Furniture["role"], ElementKind> = {
  header: "PAGE_HEADER",
  footer: "PAGE_FOOTER",
  lineNumbers: "LINE_NUMBERS",
  watermark: "WATERMARK",
};
const ASIDE_KINDS: Partial<Record<Holder["kind"], ElementKind>> = {
  footnote: "FOOTNOTE",
  speakerNote: "SPEAKER_NOTE",
  comment: "COMMENT",
};

type Captions = ReadonlyMap<Leaf, string>;

/** The entries that are elements, in the order of `elementParts`. */
export function elementEntries(entries: Entry[]): Entry[] {
  return entries.filter(({ leaf }) => leaf.kind !== "divider");
}

export function elementParts(all: Entry[]): ElementPart[] {
  const entries = elementEntries(all);
  const captions = findCaptions(entries);
  let tableCount = 0;
  return entries.map(({ leaf, holders, spot }, index) => {
    const opened = holders.slice(sharedDepth(entries[index - 1]?.holders ?? [], holders));
    const part: ElementPart = { kind: kindOf(leaf, holders, opened), spot };
    const [box, marker] = [boxOf(leaf), opened.map(markerOf).findLast(Boolean)];
    if (box) part.box = box;
    if (marker) part.marker = marker;
    if (leaf.kind === "table") part.table = tablePart({ leaf, holders, spot }, tableCount++, captions);
    else part.text = leafText(leaf);
    if (leaf.kind === "heading") part.level = leaf.level;
    if (leaf.kind === "formula") part.latex = leaf.latex;
    if (leaf.kind === "figure") part.figure = figurePart({ leaf, holders, spot }, captions);
    return part;
  });
}

function kindOf(leaf: Leaf, holders: readonly Holder[], opened: Holder[]): ElementKind {
  if (leaf.kind === "furniture") return FURNITURE_KINDS[leaf.role];
  const aside = holders.map(({ kind }) => ASIDE_KINDS[kind]).find(Boolean);
  if (aside && "inlines" in leaf) return aside;
  if (leaf.kind !== "paragraph") return leaf.kind.toUpperCase() as ElementKind;
  if (opened.at(-1)?.kind === "item") return "LIST_ITEM";
  return holders.some(({ kind }) => kind === "quote") ? "QUOTE" : "PARAGRAPH";
}

function boxOf(leaf: Leaf): Box | undefined {
  const boxes = boxesOf(leaf);
  return boxes.length > 1 ? { pageNumber: boxes[0].pageNumber, ...boundsOf(boxes) } : boxes[0];
}

export function runParts(leaf: Leaf): RunPart[] {
  return inlinesOf(leaf).flatMap((inline): RunPart | [] => {
    const { text, bold, italic, code, struck, script, url } =
      inline.kind === "text" ? inline : textRun(ownText(inline, ""));
    const latex = inline.kind === "formula" ? inline.latex : undefined;
    return text
      ? { text, bold: !!bold, italic: !!italic, code: !!code, struck: !!struck, script, url: safeUrl(url), latex }
      : [];
  });
}

function inlinesOf(leaf: Leaf): Inline[] {
  if ("inlines" in leaf) return leaf.inlines;
  return leaf.kind === "code" ? [textRun(leaf.text, { code: true })] : runsOfMarked(leafText(leaf));
}

export function tableEntries(entries: Entry[]): Entry<TableBlock>[] {
  return entries.filter((entry): entry is Entry<TableBlock> => entry.leaf.kind === "table");
}

export function tablePart({ leaf, spot }: Entry<TableBlock>, position: number, captions: Captions): TablePart {
  const { rowCount, colCount, box } = leaf.table;
  return { position, rowCount, colCount, box, spot, caption: captions.get(leaf) ?? null };
}

export function figureParts(entries: Entry[]): FigurePart[] {
  const captions = findCaptions(entries);
  return figuresOf(entries).map((entry) => figurePart(entry, captions));
}

function figurePart({ leaf, spot }: Entry<Figure>, captions: Captions): FigurePart {
  const { source, description, labels } = leaf;
  const caption = leaf.caption ?? captions.get(leaf) ?? null;
  return { source, box: boxOf(leaf) ?? null, spot, caption, description, labels };
}

/** An Office file's comments, those inside a table's cells too. */
export function commentParts(entries: Entry[]): (Annotation & { spot: Spot })[] {
  const comments = new Map<Comment, Spot>();
  function collect({ leaf, holders }: Entry, spot: Spot): void {
    const comment = holders.find((holder) => holder.kind === "comment");
    if (comment) comments.set(comment, spot);
    else if (leaf.kind === "table") {
      for (const { blocks } of leaf.table.cells)
        if (blocks) for (const inner of entriesOf(blocks)) collect(inner, spot);
    }
  }
  for (const entry of entries) collect(entry, entry.spot);
  return Array.from(comments, ([comment, spot]) => ({ ...asAnnotation(comment), spot }));
}

function asAnnotation({ author, createdAt, quote, blocks, replies }: Comment): Annotation {
  const text = entriesText(entriesOf(blocks), "\n") || null;
  return { kind: "NOTE", boxes: [], text, quote, author, createdAt, color: null, replies: replies.map(asAnnotation) };
}
