import TurndownService from "turndown";
import { tableMarkdown } from "../../../layout/tables/write-table.ts";
import type { Limits } from "../../../model/limits.ts";
import { readElements } from "../read-elements.ts";
import { cellsOf, rowsOf } from "../tree/data-table.ts";
import { createDocument, toDom } from "../tree/dom.ts";
import { type HtmlNode, isNode } from "../tree/node.ts";
import { escapeDestination, escapeFragment } from "./escape-fragment.ts";

/** What the rules need to know of an element's surroundings, which costs far more to ask of the DOM. */
interface Hints {
  /** Of a list: the number of its next item. */
  nextNumber?: number;
  /** Of a table: how many columns it has, or all of its Markdown if it cannot be a pipe table. */
  columns?: number;
  markdown?: string;
}

type HintedElement = HTMLElement & Hints;

const RULES: TurndownService.Rule[] = [
  { filter: ["del", "s"], replacement: (content) => `~~${content}~~` },
  { filter: "q", replacement: (content) => `“${content}”` },
  { filter: ["sub", "sup"], replacement: writeScript },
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
const service = new TurndownService({ headingStyle: "atx", emDelimiter: "*", hr: "---" });
service.escape = escapeFragment;
for (const rule of RULES) service.addRule(String(rule.filter), rule);

export function writeMarkdown(body: HtmlNode, limits: Limits): string {
  const root = toDom(body, document, (element: HintedElement, source) => {
    if (source.tag === "ol") element.nextNumber = Number(source.attributes.start ?? 1);
    if (source.tag === "table") Object.assign(element, tableHints(source, limits));
  });
  // Turndown works on a clone, to spare its caller's DOM. This one is a copy already, and holds the hints.
  root.cloneNode = () => root;
  return service.turndown(root);
}

function tableHints(table: HtmlNode, limits: Limits): Hints {
  const rows = rowsOf(table).map(cellsOf);
  const isPlain = ({ attributes, children }: HtmlNode): boolean =>
    !attributes.colspan &&
    !attributes.rowspan &&
    children.every((child) => !isNode(child) || !child.isBlock || child.tag === "p");
  if (rows.every((row) => row.every(isPlain)))
    return { columns: rows.reduce((most, row) => Math.max(most, row.length), 0) };
  const parts = readElements({ ...table, tag: "div", children: [table] }, { limits });
  return {
    markdown: parts
      .map((part) => (part.table ? tableMarkdown(part.table) : escapeFragment(part.text.replaceAll("\n", " "))))
      .join("\n\n"),
  };
}

function attribute(element: HTMLElement, name: string): string {
  return element.getAttribute(name) ?? "";
}

function writeScript(content: string, element: HTMLElement): string {
  const note = attribute(element, "data-footnote");
  return note ? `[^${note}]` : `<${element.localName}>${content}</${element.localName}>`;
}

function writeImage(image: HTMLElement): string {
  return `![${escapeFragment(attribute(image, "alt"))}](${escapeDestination(attribute(image, "src"))})`;
}

function writeCode(code: HTMLElement): string {
  const text = code.textContent ?? "";
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `\n\n${fence}${attribute(code, "data-language")}\n${text}\n${fence}\n\n`;
}

function writeItem(content: string, item: HTMLElement): string {
  const list = item.parentNode as HintedElement;
  const note = attribute(item, "data-footnote");
  const text = content.trim();
  // To a renderer without footnotes, "[^1]: scheme:…" would define a link.
  if (note) return `\n[^${note}]: ${indent(text.replace(/^(?!\[|https?:)(?=\S*:)/, "&nbsp;"), 4)}\n`;
  const marker = list.nextNumber === undefined ? "- " : `${list.nextNumber++}. `;
  return `\n${marker}${indent(text, marker.length)}\n`;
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
