import type { Element } from "../../../model/element.ts";
import { asKind, flatten, plainElement } from "./text-element.ts";

/** What stands outside a text document's body: headers, footers, notes and comments. */
export class Asides {
  private readonly margins = new Map<string, Element>();
  private readonly notes: Element[] = [];
  private readonly comments: Element[] = [];

  /** Sections repeat their headers, so each text is kept once. */
  addMargin(kind: "PAGE_HEADER" | "PAGE_FOOTER", content: Element[]): void {
    for (const element of asKind(kind, content)) this.margins.set(kind + element.text, element);
  }

  /** Gives the mark that stands for the note in the body. Footnotes and endnotes share one count. */
  addNote(content: Element[]): string {
    const mark = `[${this.notes.length + 1}]`;
    this.notes.push(...plainElement({ kind: "FOOTNOTE" }, `${mark} ${flatten(content)}`));
    return mark;
  }

  addComment(content: Element[]): void {
    this.comments.push(...asKind("FOOTNOTE", content));
  }

  /** For a sheet, whose comments belong under it and not at the end. */
  takeComments(): Element[] {
    return this.comments.splice(0);
  }

  around(body: Element[]): Element[] {
    const margins = [...this.margins.values()];
    const headers = margins.filter(({ kind }) => kind === "PAGE_HEADER");
    const footers = margins.filter(({ kind }) => kind === "PAGE_FOOTER");
    return headers.concat(joinCode(body), this.notes, this.comments, footers);
  }
}

/** A word processor keeps each line of a listing as a paragraph. */
function joinCode(body: Element[]): Element[] {
  const joined: Element[] = [];
  for (const element of body) {
    const last = joined.at(-1);
    if (element.kind !== "CODE" || last?.kind !== "CODE") joined.push(element);
    else joined[joined.length - 1] = { kind: "CODE", text: `${last.text}\n${element.text}`, boxes: [] };
  }
  return joined;
}
