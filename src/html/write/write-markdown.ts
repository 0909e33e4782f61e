import TurndownService from "turndown";
import type { Limits } from "../../model/limits.ts";
import { writeMarkdown as writeElements } from "../../write/markdown.ts";
import { readElements } from "../read-elements.ts";
import { cellsOf, rowsOf } from "../tree/data-table.ts";
import { createDocument, toDom } from "../tree/dom.ts";
import { createNode, type HtmlChild, type HtmlNode, isNode, rawText } from "../tree/node.ts";
import { escapeDestination, escapeFragment } from "./escape-fragment.ts";

/** What the rules need to know of an element's surroundings, which costs far more to ask of the DOM. */
interface Hints {
  /** Of a list: the number of its next item. */
  nextNumber?: number;
  /** Of a table: how many columns it has, or all of its Markdown. */
  columns?: number;
  markdown?: string;
}

type HintedElement = HTMLElement & Hints;

/** A DOM takes many times the memory of the tree, so a long body is converted in batches. */
const BLOCKS_AT_ONCE = 200;
const NOTE_INDENT = 4;
const PUNCTUATION = /[\p{P}\p{S}]/u;
const ALPHANUMERIC = /[\p{L}\p{N}]/u;

const RULES: TurndownService.Rule[] = [
  { filter: ["b", "strong"], replacement: emphasisOf("**") },
  { filter: ["em", "i"], replacement: emphasisOf("*") },
  { filter: ["del", "s"], replacement: emphasisOf("~~") },
  { filter: "q", replacement: (content) => `“${content}”` },
  { filter: ["sub", "sup"], replacement: writeScript },
  { filter: ["abbr", "cite", "ins", "mark", "small", "u"], replacement: writeUnmarked },
  { filter: "a", replacement: (content, link) => `[${content}](${escapeDestination(attribute(link, "href"))})` },
  { filter: "img", replacement: (_, image) => writeImage(image) },
  { filter: "pre", replacement: (_, pre) => writeCode(pre.firstChild as HTMLElement) },
  { filter: "li", replacement: writeItem },
  { filter: ["td", "th"], replacement: (content) => ` ${writeCell(content)} |` },
  { filter: "tr", replacement: writeRow },
  { filter: "caption", replacement: (content) => `${content}\n\n` },
  { filter: "table", replacement: (content, table: HintedElement) => `\n\n${table.markdown ?? content}\n\n` },
];

const document = createDocument();
const service = new TurndownService({ headingStyle: "atx", hr: "---" });
service.escape = escapeFragment;
for (const rule of RULES) service.addRule(String(rule.filter), rule);

export function writeMarkdown(body: HtmlNode, limits: Limits): string {
  const parts: string[] = [];
  for (let start = 0; start < body.children.length; start += BLOCKS_AT_ONCE) {
    const batch = { ...body, children: body.children.slice(start, start + BLOCKS_AT_ONCE) };
    const root = toDom(batch, document, (element, source) => addHints(element, source, limits));
    // Turndown works on a clone, to spare its caller's DOM. This one is a copy already, and holds the hints.
    root.cloneNode = () => root;
    parts.push(service.turndown(root).replaceAll("\0", ""));
  }
  return parts.join("\n\n");
}

/** Returns the children that are left for turndown. */
function addHints(element: HintedElement, source: HtmlNode, limits: Limits): HtmlChild[] {
  if (source.tag === "ol") element.nextNumber = Number(source.attributes.start ?? 1);
  if (source.tag !== "table") return source.children;
  const rows = rowsOf(source).map(cellsOf);
  const cells = rows.flat();
  if (cells.every(fitsPipeTable) && cells.some((cell) => cell.children.some(isNode))) {
    element.columns = rows.reduce((most, row) => Math.max(most, row.length), 0);
    return source.children;
  }
  // Without links or emphasis to keep, or with spans, it is written as a table of any other format is.
  element.markdown = writeElements(readElements(createNode("div", {}, [source]), { limits }));
  return [];
}

function fitsPipeTable(cell: HtmlNode): boolean {
  const { attributes, children } = cell;
  // Renderers disagree on whether an escaped pipe after a backslash ends a cell, which could open up a code span.
  if (rawText(cell).includes("\\|")) return false;
  const isText = (child: HtmlChild): boolean => !isNode(child) || !child.isBlock || child.tag === "p";
  return !attributes.colspan && !attributes.rowspan && children.every(isText);
}

function attribute(element: HTMLElement, name: string): string {
  return element.getAttribute(name) ?? "";
}

/** A mark between punctuation and a letter shows as text, as in `**Note:**see`. A tag holds there. */
function emphasisOf(mark: string): (content: string, element: HTMLElement) => string {
  const fails = (inside: string | undefined, neighbour: Node | null, edge: number): boolean =>
    PUNCTUATION.test(inside ?? "") && ALPHANUMERIC.test(neighbour?.textContent?.at(edge) ?? "");
  return (content, element) => {
    const text = element.textContent;
    const needsTag =
      (!/^\s/.test(text) && fails(content[0], element.previousSibling, -1)) ||
      (!/\s/.test(text.slice(-1)) && fails(content.at(-1), element.nextSibling, 0));
    return needsTag ? writeTag(content, element) : `${mark}${content}${mark}`;
  };
}

function writeScript(content: string, element: HTMLElement): string {
  const note = attribute(element, "data-footnote");
  return note ? `[^${note}]` : writeTag(content, element);
}

/** Markdown has no mark for these, so only their text is kept, unless two code spans could then run together. */
function writeUnmarked(content: string, element: HTMLElement): string {
  return content.startsWith("`") || content.endsWith("`") ? writeTag(content, element) : content;
}

function writeTag(content: string, { localName }: HTMLElement): string {
  return `<${localName}>${content.trim()}</${localName}>`;
}

function writeImage(image: HTMLElement): string {
  return `![${escapeFragment(attribute(image, "alt"))}](${escapeDestination(attribute(image, "src"))})`;
}

function writeCode(code: HTMLElement): string {
  // Turndown trims its output in time that grows with the square of any run of spaces, so NULs break those up.
  const text = code.textContent.replace(/\s{100}/g, "$&\0");
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `\n\n${fence}${attribute(code, "data-language")}\n${text}\n${fence}\n\n`;
}

function writeItem(content: string, item: HTMLElement): string {
  const list = item.parentNode as HintedElement;
  const note = attribute(item, "data-footnote");
  const text = content.trim();
  if (note) return writeNote(note, text);
  const marker = list.nextNumber === undefined ? "- " : `${list.nextNumber++}. `;
  // Only a list that starts at 1 can follow a line of text directly.
  const gap = list.hasAttribute("start") && !item.previousSibling ? "\n" : "";
  return `${gap}${marker}${indent(text, marker.length)}\n`;
}

/** A renderer without footnotes would take "[^1]: scheme:…" for a link, and a fence on that line for text. */
function writeNote(label: string, text: string): string {
  const guard = text.split("\n", 1)[0].includes("```")
    ? "&nbsp;\n\n"
    : /^(?!\[|https?:)\S*:/.test(text)
      ? "&nbsp;"
      : "";
  return `[^${label}]: ${indent(guard + text, NOTE_INDENT)}\n`;
}

function indent(text: string, width: number): string {
  return text.replace(/\n(?!\n)/g, `\n${" ".repeat(width)}`);
}

function writeCell(content: string): string {
  return content
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean)
    .join("<br>")
    .replaceAll("|", "\\|");
}

/** GFM takes the first row for the header, and drops the cells of any row that is longer. */
function writeRow(content: string, row: HTMLElement): string {
  if (row.previousElementSibling?.localName === "tr") return `\n|${content}\n`;
  const { columns = 0 } = row.parentNode as HintedElement;
  const padding = "  |".repeat(Math.max(0, columns - row.childElementCount));
  return `\n|${content}${padding}\n|${" --- |".repeat(columns)}\n`;
}
