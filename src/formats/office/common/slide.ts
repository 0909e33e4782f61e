import { textRun, tidyInlines } from "../../../model/inlines.ts";
import type { Block, Comment, Group, Inline } from "../../../model/tree.ts";
import { asLines } from "./pieces.ts";

export interface Slide {
  title: Block[];
  body: Block[];
  notes: Block[];
  comments: Comment[];
}

/** Each slide starts with a heading, so that an untitled one is not filed under the slide before it. */
export function slideGroup({ title, body, notes, comments }: Slide, index: number): Group[] {
  const number = index + 1;
  const spoken: Block[] = notes.length > 0 ? [{ kind: "speakerNote", blocks: notes }] : [];
  const blocks = title.filter(({ kind }) => kind === "figure").concat(body, spoken, comments);
  const heading = onOneLine(asLines(title));
  if (heading.length === 0 && blocks.length === 0) return [];
  const inlines = heading.length > 0 ? heading : [textRun(`Slide ${number}`)];
  return [{ kind: "slide", number, blocks: [{ kind: "heading", level: 1, inlines, boxes: [] }, ...blocks] }];
}

function onOneLine(inlines: Inline[]): Inline[] {
  return tidyInlines(inlines.map((run) => (run.kind === "text" ? textRun(run.text.replace(/\s+/g, " "), run) : run)));
}
