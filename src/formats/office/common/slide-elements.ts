import type { Element } from "../../../model/element.ts";
import { asKind, plainElement } from "./text-element.ts";

export interface Slide {
  title: Element[];
  body: Element[];
  notes: Element[];
}

/** Each slide starts with a heading, so that an untitled one is not filed under the slide before it. */
export function slideElements({ title, body, notes }: Slide, index: number): Element[] {
  const content = body.concat(asKind("FOOTNOTE", notes));
  const heading = title.map(({ text }) => text.replace(/\s+/g, " ")).join(" ");
  if (!heading && content.length === 0) return [];
  return plainElement({ kind: "HEADING", level: 1 }, heading || `Slide ${index + 1}`).concat(content);
}
