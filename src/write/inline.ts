import type { Element, TextRun } from "../model/element.ts";
import { escapeInline, escapePart, hasTildePair } from "./escape.ts";

const SAFE_SCHEMES = new Set(["http", "https", "mailto", "tel"]);
const PUNCTUATION = /[\p{P}\p{S}]/u;

/** An element's text as inline Markdown. The starts of its lines are not yet escaped. */
export function writeInline({ text, runs }: Element): string {
  if (!runs) return escapeInline(text);
  const merged = mergeRuns(runs);
  const hasTildes = hasTildePair(text);
  const parts = merged.map((run, i) => writeRun(run, merged[i - 1], merged[i + 1], hasTildes));
  return parts.join("");
}

/** A run of backticks that is longer than any in the code. */
export function fenceFor(code: string, minLength: number): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, ticks) => Math.max(most, ticks.length), 0);
  return "`".repeat(Math.max(minLength, longest + 1));
}

/** Leaves formatted runs without white space at their ends or line breaks inside, where marks would not hold. */
function mergeRuns(runs: TextRun[]): TextRun[] {
  const safe = runs.map((run) => ({ ...run, href: safeUrl(run.href) }));
  return joinAlike(joinAlike(safe).flatMap(splitOffSpace));
}

function joinAlike(runs: TextRun[]): TextRun[] {
  const joined: TextRun[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    if (last && isAlike(last, run)) last.text += run.text;
    else if (run.text) joined.push({ ...run });
  }
  return joined;
}

function isAlike(a: TextRun, b: TextRun): boolean {
  return !a.bold === !b.bold && !a.italic === !b.italic && !a.code === !b.code && a.href === b.href;
}

function isPlain(run: TextRun): boolean {
  return !(run.bold || run.italic || run.code || run.href);
}

function splitOffSpace(run: TextRun): TextRun[] {
  if (isPlain(run)) return [run];
  return run.text.split(/(\n)/).flatMap((line): TextRun[] => {
    const text = line.trim();
    const start = line.length - line.trimStart().length;
    return [{ text: line.slice(0, start) }, { ...run, text }, { text: line.slice(start + text.length) }];
  });
}

function safeUrl(href: string | undefined): string | undefined {
  if (!href) return undefined;
  const url = href.trim().replace(/[\p{Cc} <>\\`]/gu, encodeURIComponent);
  const scheme = /^([^/?#:]*):/.exec(url)?.[1];
  if (scheme !== undefined && !SAFE_SCHEMES.has(scheme.toLowerCase())) return undefined;
  return url.replace(/[()]|&(?=#?\w{1,32};)/g, "\\$&") || undefined;
}

function writeRun(run: TextRun, before: TextRun | undefined, after: TextRun | undefined, hasTildes: boolean): string {
  let markdown = run.code ? writeCodeSpan(run.text) : escapeRun(run, after, hasTildes);
  if (run.href) markdown = `[${markdown}](${run.href})`;
  if (!run.bold && !run.italic) return markdown;
  const holds = marksHold(markdown[0], before, -1) && marksHold(markdown.slice(-1), after, 0);
  if (run.italic) markdown = holds ? `*${markdown}*` : `<em>${markdown}</em>`;
  if (run.bold) markdown = holds ? `**${markdown}**` : `<strong>${markdown}</strong>`;
  return markdown;
}

function writeCodeSpan(code: string): string {
  const fence = fenceFor(code, 1);
  const padding = code.startsWith("`") || code.endsWith("`") ? " " : "";
  return `${fence}${padding}${code}${padding}${fence}`;
}

/** Also escapes what would only become markup together with another run. */
function escapeRun(run: TextRun, after: TextRun | undefined, hasTildes: boolean): string {
  let markdown = escapePart(run.text, hasTildes, !run.href && (after !== undefined || !isPlain(run)));
  if (run.href) markdown = markdown.replace(/[[\]]/g, "\\$&");
  if (after?.href && markdown.endsWith("!")) markdown = `${markdown.slice(0, -1)}\\!`;
  return markdown;
}

/** Asterisks next to punctuation count only if a space or more punctuation is on their other side. */
function marksHold(inside: string, neighbour: TextRun | undefined, edge: number): boolean {
  if (!neighbour) return true;
  if (neighbour.bold || neighbour.italic) return false;
  const outside = neighbour.text.at(edge) ?? "";
  return /[\s!-/:-@]/.test(outside) || !PUNCTUATION.test(inside);
}
