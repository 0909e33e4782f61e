import { inlineText } from "../../../model/inlines.ts";
import type { Block, Comment, Footnote, Furniture, NoteMark } from "../../../model/tree.ts";
import { furnitureOf } from "./pieces.ts";

/** What stands outside a text document's body: headers, footers and notes. */
export class Asides {
  private readonly margins = new Map<string, Furniture>();
  private readonly notes: Footnote[] = [];

  /** Sections repeat their headers, so each text is kept once. */
  addMargin(role: "header" | "footer", content: Block[]): void {
    const watermarks = content.filter((block) => block.kind === "furniture");
    const rest = content.filter((block) => block.kind !== "furniture");
    for (const block of furnitureOf(role, rest).concat(watermarks)) {
      this.margins.set(block.role + inlineText(block.inlines), block);
    }
  }

  /** Gives the mark that stands for the note in the body. Footnotes and endnotes share one count. */
  addNote(blocks: Block[]): NoteMark {
    const label = String(this.notes.length + 1);
    this.notes.push({ kind: "footnote", label, blocks });
    return { kind: "noteMark", label };
  }

  around(body: Block[], comments: Comment[]): Block[] {
    const margins: Block[] = [...this.margins.values()];
    const isFooter = (block: Block): boolean => block.kind === "furniture" && block.role === "footer";
    return margins.filter((block) => !isFooter(block)).concat(body, this.notes, comments, margins.filter(isFooter));
  }
}
