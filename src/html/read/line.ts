import { tidyInlines } from "../../model/inlines.ts";
import type { Figure, Inline, TextStyle } from "../../model/tree.ts";
import { collapseSpace } from "../markup/node.ts";

/** The inlines of the block being read, with white space collapsed as a browser does. */
export class Line {
  /** Pictures that float beside the text, and so follow it. */
  readonly figures: Figure[] = [];
  readonly #inlines: Inline[] = [];
  #hasText = false;
  #endsWithSpace = true;

  /** Whether there is text since the start or the last line break. */
  get isInSentence(): boolean {
    return this.#hasText && !this.endsWithBreak;
  }

  get endsWithBreak(): boolean {
    const last = this.#inlines.at(-1);
    return last?.kind === "text" && last.text === "\n";
  }

  get isEmpty(): boolean {
    return this.#inlines.length === 0;
  }

  addText(written: string, style: TextStyle): void {
    const spaced = collapseSpace(written);
    const text = this.#endsWithSpace && spaced[0] === " " ? spaced.slice(1) : spaced;
    if (!text) return;
    this.#inlines.push({ kind: "text", text, ...style });
    this.#hasText ||= /[^ \u200b-\u200d]/.test(text);
    this.#endsWithSpace = text.endsWith(" ");
  }

  add(inline: Exclude<Inline, { kind: "text" }>): void {
    this.#inlines.push(inline);
    this.#hasText ||= inline.kind !== "picture";
    this.#endsWithSpace = false;
  }

  addBreak(): void {
    const last = this.#inlines.at(-1);
    if (!last) return;
    if (last.kind === "text") last.text = last.text.trimEnd();
    this.#inlines.push({ kind: "text", text: "\n" });
    this.#endsWithSpace = true;
  }

  /** Empty when there is no text. Pictures with no text beside them are figures after all. */
  finish(): Inline[] {
    if (this.#hasText) return tidyInlines(this.#inlines);
    for (const inline of this.#inlines) {
      if (inline.kind === "picture") this.figures.push(figureOf({ kind: "url", url: inline.url }, inline.description));
    }
    return [];
  }
}

export function figureOf(source: Figure["source"], description: string, url?: string): Figure {
  return {
    kind: "figure",
    source,
    description: description || null,
    caption: null,
    labels: "",
    boxes: [],
    ...(url && { url }),
  };
}
