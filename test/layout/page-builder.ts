import { assemblePages } from "../../src/layout/assemble-pages.ts";
import { joinParagraphs } from "../../src/layout/document/join-paragraphs.ts";
import { structurePage } from "../../src/layout/structure-page.ts";
import { writeMarkdown } from "../../src/write/markdown/writer.ts";
import { elementsIn } from "../support/tree.ts";

const font = (name, style = {}) => ({ name, bold: false, italic: false, monospace: false, ...style });
export const REGULAR = font("Serif");
export const BOLD = font("Serif-Bold", { bold: true });
export const ITALIC = font("Serif-Italic", { italic: true });
export const MONO = font("Mono", { monospace: true });

/** The words of one line, left to right, with every character half an em wide. */
export function line(text, x, baseline, { size = 10, font = REGULAR, color = 0, markId = -1 } = {}) {
  return [...text.matchAll(/\S+/g)].map(({ 0: word, index }) => ({
    text: word,
    x0: x + (index * size) / 2,
    x1: x + ((index + word.length) * size) / 2,
    top: baseline - 0.8 * size,
    bottom: baseline + 0.2 * size,
    rotation: 0,
    baseline,
    fontSize: size,
    font,
    color,
    markId,
  }));
}

export function lines(texts, x, baseline, style: any = {}) {
  return texts.flatMap((text, i) => line(text, x, baseline + i * (style.pitch ?? 1.2) * (style.size ?? 10), style));
}

/** Lines of running text that start with the label and are all `width` characters long. */
export function prose(label, count, width = 44) {
  const filler = " and the river runs on past the old mill".repeat(4);
  const fill = (start, end) => (start + filler).slice(0, width - 2).concat(end);
  return Array.from({ length: count }, (_, i) => fill(i === 0 ? label : "so", i === count - 1 ? "s." : "es"));
}

export function page(words, pageNumber = 1, graphics = {}) {
  return {
    pageNumber,
    width: 600,
    height: 800,
    words: words.flat(),
    rules: [],
    fills: [],
    drawings: [],
    images: [],
    ...graphics,
  };
}

export function blocksOf(pages, outline = []) {
  return assemblePages(
    pages.map((content) => JSON.parse(JSON.stringify(structurePage(content)))),
    outline,
  );
}

/** Each page's elements, as the API lists them. */
export function elementsOf(pages, outline = []) {
  return blocksOf(pages, outline).map(elementsIn);
}

export function markdownOf(pages, outline = []) {
  return writeMarkdown(joinParagraphs(blocksOf(pages, outline)).flat());
}
