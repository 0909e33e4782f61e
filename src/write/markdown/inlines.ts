import { inlineText, mergeRuns } from "../../model/inlines.ts";
import { safeUrl } from "../../model/safe-url.ts";
import type { Inline, TextRun } from "../../model/tree.ts";
import { inlinesHtml } from "../html/inlines.ts";
import { escapeBrackets, escapeInline, escapePart, pairedIn } from "./escape.ts";
import { convertMarks } from "./marks.ts";

/** What could join the markup after it: the start of a picture, a note's mark or a tag. */
const OPEN_END = /(?<=(?<!\\)(?:\\\\)*)[![<]$/;

/** The starts of its lines are not yet escaped. `isBoldAlready` for a heading or a header cell. */
export function inlinesMarkdown(inlines: readonly Inline[], isBoldAlready: boolean = false): string {
  const isUnmarked = (inline: Inline): boolean => inline.kind === "text" && !hasMarks(inline, isBoldAlready);
  // Most text has no marks, and a DOM for it would cost more than reading its page did.
  if (inlines.every(isUnmarked)) return escapeInline(inlineText(inlines));

  const paired = pairedIn(inlines.map(signsOf).join(""));
  function escaped(inline: Inline, index: number, line: Inline[]): Inline {
    if (inline.kind !== "text" || inline.code) return inline;
    // Spaces at a run's ends move outside its marks, so they shield nothing.
    const bare = isUnmarked(inline) ? inline.text : inline.text.trim();
    const isBeforeMarkup = !inline.url && (index + 1 < line.length || !isUnmarked(inline));
    let text = escapePart(bare, paired, isBeforeMarkup);
    if (inline.url) text = escapeBrackets(text);
    else if (isBeforeMarkup) text = text.replace(OPEN_END, "\\$&");
    return { ...inline, text: inline.text.replace(bare, () => text) };
  }
  return splitLines(inlines, isBoldAlready)
    .map((line) => convertMarks(inlinesHtml(line.map(escaped))))
    .join("\n");
}

function hasMarks({ bold, italic, code, struck, script, url }: TextRun, isBoldAlready: boolean): boolean {
  return Boolean((bold && !isBoldAlready) || italic || code || struck || script || safeUrl(url));
}

/** An inline's text with the signs that its markup adds. */
function signsOf(inline: Inline): string {
  if (inline.kind !== "text") return inline.kind === "formula" ? "$$" : "";
  return inline.struck ? `~~${inline.text}` : inline.text;
}

/** Marks do not hold across the end of a line. */
function splitLines(inlines: readonly Inline[], isBoldAlready: boolean): Inline[][] {
  const lines: Inline[][] = [[]];
  for (const inline of inlines) {
    const style = inline.kind === "text" && {
      ...inline,
      bold: inline.bold && !isBoldAlready,
      url: safeUrl(inline.url),
    };
    const parts = style ? style.text.split(/\r\n?|\n/).map((text) => ({ ...style, text })) : [inline];
    lines[lines.length - 1].push(parts[0]);
    for (const part of parts.slice(1)) lines.push([part]);
  }
  return lines.map(mergeRuns);
}
