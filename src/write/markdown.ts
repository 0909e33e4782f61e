import type { Element } from "../model/element.ts";
import { bodyOf } from "./body.ts";
import { escapeInline, escapeLineStarts, escapeMarkdown } from "./escape.ts";
import { fenceFor, writeInline } from "./inline.ts";
import { tableMarkdown } from "./write-table.ts";

const MAX_HEADING_LEVEL = 6;
const MIN_FENCE_LENGTH = 3;
const LIST_NUMBER = /^(\d{1,9})[.)]$/;
const HAS_LABEL = /[\p{L}\p{N}☐☑☒]/u;

interface OpenList {
  level: number;
  /** The column at which the latest item's text starts. */
  textIndent: number;
  /** Of the latest item, if it was written as a numbered one. */
  number?: number;
}

/** GFM, without running headers and footers. */
export function writeMarkdown(elements: Element[]): string {
  const writer = new MarkdownWriter();
  let markdown = "";
  for (const element of bodyOf(elements)) markdown += writer.next(element);
  return markdown;
}

/** Writes elements one after another, keeping track of the lists that are open. */
export class MarkdownWriter {
  private lists: OpenList[] = [];
  private gap = "";

  /** The element's Markdown, after whatever parts it from the one before. */
  next(element: Element): string {
    if (element.kind !== "LIST_ITEM") this.lists = [];
    const markdown = element.kind === "LIST_ITEM" ? this.listItem(element) : this.gap + writeBlock(element);
    this.gap = "\n\n";
    return markdown;
  }

  private listItem(item: Element): string {
    const level = item.level ?? 1;
    const isInList = this.lists.length > 0;
    let sibling: OpenList | undefined;
    while ((this.lists.at(-1)?.level ?? -Infinity) >= level) sibling = this.lists.pop();

    const number = numberOf(item, sibling);
    const indent = this.lists.at(-1)?.textIndent ?? 0;
    const prefix = `${" ".repeat(indent)}${number === undefined ? "-" : item.marker} `;
    this.lists.push({ level, textIndent: prefix.length, number });

    const marker = item.marker ?? "";
    const label = number === undefined && HAS_LABEL.test(marker) ? `${escapeInline(marker)} ` : "";
    const text = breakLines(escapeLineStarts(label + writeInline(item)));
    // Only a list that starts at 1 may follow its parent's text directly.
    const isTight = isInList && (sibling !== undefined || (number ?? 1) === 1);
    return (isTight ? "\n" : this.gap) + prefix + text.replaceAll("\n", `\n${" ".repeat(prefix.length)}`);
  }
}

/** Markdown counts on from a list's first number, so one that is out of sequence has to be written as text. */
function numberOf(item: Element, sibling: OpenList | undefined): number | undefined {
  const digits = LIST_NUMBER.exec(item.marker ?? "")?.[1];
  if (digits === undefined) return undefined;
  return sibling?.number === undefined || sibling.number + 1 === Number(digits) ? Number(digits) : undefined;
}

function writeBlock(element: Element): string {
  if (element.table) return tableMarkdown(element.table);
  if (element.kind === "HEADING") return writeHeading(element);
  if (element.kind === "CODE") return writeCode(element);
  return breakLines(element.runs ? escapeLineStarts(writeInline(element)) : escapeMarkdown(element.text));
}

function writeHeading(heading: Element): string {
  const marks = "#".repeat(Math.min(heading.level ?? 1, MAX_HEADING_LEVEL));
  const runs = heading.runs?.map((run) => ({ ...run, bold: false }));
  const title = writeInline({ ...heading, runs })
    .replace(/\s+/g, " ")
    .trim();
  return `${marks} ${title.endsWith("#") ? title.replace(/(^| )(#+)$/, "$1\\$2") : title}`;
}

function writeCode({ text, language = "" }: Element): string {
  const fence = fenceFor(text, MIN_FENCE_LENGTH);
  return `${fence}${language.replace(/[^\w+#.-]/g, "")}\n${text}\n${fence}`;
}

function breakLines(markdown: string): string {
  return markdown.includes("\n") ? markdown.trim().replace(/(?<!\n)\n(?!\n)/g, "  \n") : markdown;
}
