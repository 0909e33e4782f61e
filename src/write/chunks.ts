import type { Chunk, Element } from "../model/element.ts";
import { QuireError } from "../model/problem.ts";
import { bodyOf } from "./body.ts";
import { MarkdownWriter } from "./markdown.ts";
import { splitElement } from "./split-element.ts";

/** One escaped or astral character. */
const MIN_CHUNK_CHARS = 2;

/** Markdown in pieces of at most `maxChars`, cut at headings, else between elements, else inside one. */
export function writeChunks(elements: Element[], maxChars: number): Chunk[] {
  if (maxChars < MIN_CHUNK_CHARS) {
    throw new QuireError("BAD_INPUT", `maxChars must be at least ${MIN_CHUNK_CHARS}, not ${maxChars}.`);
  }
  return sectionsOf(bodyOf(elements)).flatMap((section) => chunkSection(section, maxChars));
}

interface Section {
  headings: string[];
  elements: Element[];
}

/** A heading that is followed at once by a lower one shares its section. */
function sectionsOf(elements: Element[]): Section[] {
  const sections: Section[] = [];
  let path: Element[] = [];
  let section: Section | undefined;
  for (const element of elements) {
    const isHeading = element.kind === "HEADING";
    if (!section || (isHeading && !isSubheading(element, section.elements.at(-1)))) {
      section = { headings: [], elements: [] };
      sections.push(section);
    }
    if (isHeading) {
      path = [...path.filter((above) => isSubheading(element, above)), element];
      section.headings = path.map((heading) => heading.text);
    }
    section.elements.push(element);
  }
  return sections;
}

function isSubheading(heading: Element, above: Element | undefined): boolean {
  return above?.kind === "HEADING" && (above.level ?? 1) < (heading.level ?? 1);
}

function chunkSection({ headings, elements }: Section, maxChars: number): Chunk[] {
  const chunks: Chunk[] = [];
  let writer = new MarkdownWriter();
  let hasBody = false;

  function add(element: Element, markdown: string): void {
    const chunk = chunks.at(-1);
    if (chunk && chunk.markdown.length + markdown.length <= maxChars) {
      chunk.markdown += markdown;
      for (const box of element.boxes) chunk.boxes.push(box);
    } else {
      writer = new MarkdownWriter();
      chunks.push({ markdown: writer.next(element), headings, boxes: [...element.boxes] });
    }
  }

  for (const element of elements) {
    // The first text is cut to fit beside its headings, unless they leave little room.
    const room = maxChars - (chunks.at(-1)?.markdown.length ?? 0) - "\n\n".length;
    const firstChars = !hasBody && chunks.length > 0 && room >= maxChars / 2 ? room : maxChars;
    for (const part of splitElement(element, maxChars, firstChars)) add(part, writer.next(part));
    hasBody ||= element.kind !== "HEADING";
  }
  return chunks;
}
