import { type LooseItem, nestItems, paragraphOf } from "../../../model/blocks.ts";
import { textRun, tidyInlines } from "../../../model/inlines.ts";
import { runsOfMarked } from "../../../model/struck-text.ts";
import type { Block, Furniture, Inline } from "../../../model/tree.ts";
import { writeText } from "../../../write/text.ts";

/** What one paragraph of a word processor gives, before it is joined with its neighbours. */
export type Piece = Block | LooseItem;

/** Makes lists of items, and one block of a listing's lines or a quotation's paragraphs. */
export function joinPieces(pieces: Piece[]): Block[] {
  const joined: Piece[] = [];
  let blankLines = "";
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (piece.kind === "code" && !piece.text) {
      blankLines += "\n";
      continue;
    }
    if (piece.kind === "code" && last?.kind === "code") last.text += `\n${blankLines}${piece.text}`;
    else if (piece.kind === "quote" && last?.kind === "quote") last.blocks.push(...piece.blocks);
    else joined.push(piece);
    blankLines = "";
  }
  return nestItems(joined);
}

/** Blocks as the lines of something that holds only inlines, such as a slide's title. */
export function asLines(blocks: Block[]): Inline[] {
  const lines = blocks.filter((block) => block.kind !== "figure");
  return tidyInlines(
    lines.flatMap((block) => [
      ...("inlines" in block ? block.inlines : runsOfMarked(writeText([block]))),
      textRun("\n"),
    ]),
  );
}

export function furnitureOf(role: Furniture["role"], content: Block[]): Furniture[] {
  const inlines = asLines(content);
  return inlines.length > 0 ? [{ kind: "furniture", role, inlines, boxes: [] }] : [];
}

export function captionOf(content: Block[]): Block[] {
  const inlines = asLines(content);
  return inlines.length > 0 ? [{ kind: "caption", inlines, boxes: [] }] : [];
}

/** Word's watermarks are WordArt in a header. */
export function wordArt(text: string, isInMargin: boolean): Block[] {
  return isInMargin ? furnitureOf("watermark", paragraphOf(text)) : paragraphOf(text);
}
