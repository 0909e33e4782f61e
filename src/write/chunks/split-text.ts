import type { Inline } from "../../model/tree.ts";

const SENTENCE_END = /[.!?]["'”’)]?\s+|[。！？]/g;
/** Places to cut text, best first. */
const BREAKS = [/\n/g, SENTENCE_END, /\s/g];
const SENTENCE_END_CHARS = 4;
/** Stands for an inline that cannot be cut. */
const WHOLE = "\ufffc";

/** Slices inlines by offsets in `text`, where each that is not a run of text is one character. */
export class InlineSlicer {
  readonly text: string;
  readonly #inlines: readonly Inline[];
  #first = 0;
  #firstOffset = 0;

  constructor(inlines: readonly Inline[]) {
    this.#inlines = inlines;
    this.text = inlines.map(cuttableText).join("");
  }

  /** Starts never go back, so each search resumes from the last. */
  slice(start: number, end: number): Inline[] {
    const inlines = this.#inlines;
    while (this.#first < inlines.length && this.#firstOffset + cuttableText(inlines[this.#first]).length <= start) {
      this.#firstOffset += cuttableText(inlines[this.#first++]).length;
    }
    const slice: Inline[] = [];
    for (let index = this.#first, offset = this.#firstOffset; index < inlines.length && offset < end; index++) {
      const inline = inlines[index];
      if (inline.kind !== "text") slice.push(inline);
      else slice.push({ ...inline, text: inline.text.slice(Math.max(0, start - offset), end - offset) });
      offset += cuttableText(inline).length;
    }
    return slice;
  }
}

function cuttableText(inline: Inline): string {
  return inline.kind === "text" ? inline.text : WHOLE;
}

export function cutPoint(text: string): number {
  for (const pattern of BREAKS) {
    const last = [...text.matchAll(pattern)].at(-1);
    const end = last ? last.index + last[0].length : 0;
    if (end > (pattern === BREAKS.at(-1) ? 0 : text.length / 2)) return end;
  }
  return /[\ud800-\udbff]$/.test(text) ? text.length - 1 : text.length;
}

/** The offset of each sentence but the first. */
export function sentenceStarts(text: string): number[] {
  return Array.from(text.matchAll(SENTENCE_END), (end) => end.index + end[0].length);
}

export function endsSentence(text: string, end: number): boolean {
  const ending = text.slice(Math.max(0, end - SENTENCE_END_CHARS), end);
  return sentenceStarts(ending).at(-1) === ending.length;
}
