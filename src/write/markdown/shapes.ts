import { LRUCache } from "lru-cache";
import { inlineText, isPlainRun, textRun } from "../../model/inlines.ts";
import type { Inline, InlineFormula, TextRun } from "../../model/tree.ts";
import { inlinesHtml } from "../html/inlines.ts";
import { escapeDestination, escapeLatex } from "./escape.ts";
import { convertMarks, isPlainCode, typicalOf } from "./marks.ts";

const MAX_SHAPE_CHARS = 1_000_000;
/** Its index, between characters that are typical of its text's ends. */
const STAND_IN = /.x(\d+)x./;

/** Each shape's Markdown, split at its stand-ins. No document's text is in it. */
const shapes = new LRUCache<string, string[]>({
  maxSize: MAX_SHAPE_CHARS,
  sizeCalculation: (_, html) => html.length + 1,
  memoMethod: (html) => convertMarks(html).split(STAND_IN),
});

/** The Markdown of a line whose text is escaped already. No mark depends on anything beyond a space in plain text. */
export function markLine(line: Inline[]): string {
  let markdown = "";
  let stretch: Inline[] = [];
  for (const inline of line) {
    const text = isPlainRun(inline) ? inline.text : "";
    const [start, end] = [text.indexOf(" "), text.lastIndexOf(" ") + 1];
    if (start < 0) stretch.push(inline);
    else {
      if (start > 0) stretch.push(textRun(text.slice(0, start)));
      markdown += markStretch(stretch) + text.slice(start, end);
      stretch = end < text.length ? [textRun(text.slice(end))] : [];
    }
  }
  return markdown + markStretch(stretch);
}

/**
 * Marks depend only on a stretch's shape: its styles, and the kinds of character where they meet. A book has few
 * shapes, and a DOM for each stretch would add a sixth to its time.
 */
function markStretch(stretch: Inline[]): string {
  if (stretch.every(isPlainRun)) return inlineText(stretch);
  if (!stretch.every(hasShape)) return convertMarks(inlinesHtml(stretch));
  const texts: string[] = [];
  const standIn = (text: string, first = "a", last = "a"): string => `${first}x${texts.push(text) - 1}x${last}`;
  let link = { url: "", standIn: "" };

  const shape = stretch.map((inline): Inline => {
    if (inline.kind === "formula") return { kind: "formula", latex: standIn(escapeLatex(inline.latex)), text: "a" };
    const { text, url } = inline;
    if (url && url !== link.url) link = { url, standIn: standIn(escapeDestination(url)) };
    const [before, after] = [text !== text.trimStart(), text !== text.trimEnd()];
    const bare = text.trim();
    const [first, last] = [typicalOf(bare.slice(0, 1)), typicalOf(bare.slice(-1))];
    const run = textRun(bare ? `${before ? " " : ""}${standIn(bare, first, last)}${after ? " " : ""}` : " ", inline);
    if (url) run.url = link.standIn;
    return run;
  });
  return shapes
    .memo(inlinesHtml(shape))
    .map((part, index) => (index % 2 ? texts[Number(part)] : part))
    .join("");
}

function hasShape(inline: Inline): inline is TextRun | InlineFormula {
  return inline.kind === "formula" || (inline.kind === "text" && (!inline.code || isPlainCode(inline.text)));
}
