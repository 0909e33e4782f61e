import { buildTable, tableElement } from "../model/build-table.ts";
import type { Element, TextRun } from "../model/element.ts";
import type { Limits } from "../model/limits.ts";
import { raise } from "../model/raise.ts";
import { safeUrl } from "../model/safe-url.ts";
import { baseUrlOf } from "./markup/base-url.ts";
import { isHidden } from "./markup/is-hidden.ts";
import {
  BLOCK_TAGS,
  collapseSpace,
  HEADING_TAGS,
  type HtmlNode,
  type HtmlPage,
  isNode,
  TEXTLESS_TAGS,
  tagSet,
  textOf,
} from "./markup/node.ts";
import { codeOf } from "./read/code-block.ts";
import { cellsOf, isDataTable, rowsOf, spanOf } from "./read/data-table.ts";
import { formulaOf } from "./read/formula.ts";

type Style = Omit<TextRun, "text">;
type Role = Pick<Element, "kind" | "level">;

interface List {
  depth: number;
  /** Of the next item; null when the list is not numbered. */
  number: number | null;
}

interface ElementOptions {
  limits: Limits;
  baseUrl?: string;
  isHidden?: (node: HtmlNode) => boolean;
}

const PLAIN: Style = {};
const PARAGRAPH: Role = { kind: "PARAGRAPH" };
const LIST_TAGS = tagSet("ul ol menu dir");
const STYLES = new Map<string, Style>([
  ...["b", "strong"].map((tag): [string, Style] => [tag, { bold: true }]),
  ...["i", "em"].map((tag): [string, Style] => [tag, { italic: true }]),
  ...["code", "kbd", "samp", "tt"].map((tag): [string, Style] => [tag, { code: true }]),
]);

/** Everything that a page shows, article or not. */
export function pageElements(page: HtmlPage, limits: Limits): Element[] {
  return readElements(page.body, { limits, baseUrl: baseUrlOf(page), isHidden: (node) => isHidden(node, page) });
}

export function readElements(root: HtmlNode, options: ElementOptions): Element[] {
  const reader = new ElementReader(options);
  reader.readBlock(root, PLAIN, PARAGRAPH);
  return reader.elements;
}

class ElementReader {
  readonly elements: Element[] = [];
  readonly #options: ElementOptions;
  #runs: TextRun[] = [];
  #role = PARAGRAPH;
  #list: List = { depth: 0, number: null };
  /** Waits for the first text of a list item. */
  #marker: string | undefined;

  constructor(options: ElementOptions) {
    this.#options = options;
  }

  readBlock(node: HtmlNode, style: Style, role: Role): void {
    const [outerRole, outerList] = [this.#role, this.#list];
    this.#endElement();
    this.#role = role;
    if (LIST_TAGS.has(node.tag)) this.#list = { depth: outerList.depth + 1, number: firstNumber(node) };
    if (node.tag === "li") this.#marker = nextMarker(this.#list, node);
    this.#readChildren(node, style);
    this.#endElement();
    if (node.tag === "li") this.#marker = undefined;
    [this.#role, this.#list] = [outerRole, outerList];
  }

  #readChildren(node: HtmlNode, style: Style): void {
    for (const child of node.children) {
      if (!isNode(child)) this.#addText(collapseSpace(child), style);
      else if (!TEXTLESS_TAGS.has(child.tag) && !this.#options.isHidden?.(child)) this.#readNode(child, style);
    }
  }

  #readNode(node: HtmlNode, style: Style): void {
    if (node.tag === "br") this.#breakLine();
    else if (node.tag === "sup" && this.#wouldJoinNumber(node)) this.#addText(raise(textOf(node)), style);
    else if (node.tag === "math") this.#addText(formulaOf(node)?.text ?? "", style);
    else if (node.tag === "pre") this.#addCode(node);
    else if (node.tag === "table" && isDataTable(node)) this.#addTable(node);
    else if (BLOCK_TAGS.has(node.tag)) this.readBlock(node, style, roleOf(node) ?? this.#role);
    else {
      const href = node.tag === "a" ? safeUrl(node.attributes.href, this.#options.baseUrl) : undefined;
      const added = href ? { href } : STYLES.get(node.tag);
      this.#readChildren(node, added ? { ...style, ...added } : style);
    }
  }

  /** Left level, the exponent of 10⁶ would make it 106. */
  #wouldJoinNumber(superscript: HtmlNode): boolean {
    return /\d/.test(this.#runs.at(-1)?.text.at(-1) ?? "") && /^[-−]?\d+$/.test(textOf(superscript));
  }

  #addText(text: string, style: Style): void {
    const last = this.#runs.at(-1);
    const followsSpace = text.startsWith(" ") && (!last || last.text.endsWith(" ") || last.text === "\n");
    const added = followsSpace ? text.slice(1) : text;
    if (added) this.#runs.push({ text: added, ...style });
  }

  /** Two in a row end the paragraph. */
  #breakLine(): void {
    if (this.#runs.at(-1)?.text === "\n") this.#endElement();
    else if (trimEnd(this.#runs).length) this.#runs.push({ text: "\n" });
  }

  #endElement(): void {
    if (!trimEnd(this.#runs).length) return;
    const runs = mergeRuns(this.#runs);
    const { kind, level } = this.#role;
    const element: Element = { kind, text: runs.map((run) => run.text).join(""), boxes: [] };
    if (level) element.level = level;
    if (runs.some((run) => !hasStyle(run, PLAIN))) element.runs = runs;
    if (this.#marker && element.kind === "PARAGRAPH") {
      Object.assign(element, { kind: "LIST_ITEM", level: Math.max(1, this.#list.depth), marker: this.#marker });
    }
    this.elements.push(element);
    this.#marker = undefined;
    this.#runs = [];
  }

  #addCode(pre: HtmlNode): void {
    this.#endElement();
    for (const { text, language } of codeOf(pre))
      this.elements.push({ kind: "CODE", text, language: language ?? undefined, boxes: [] });
  }

  #addTable(table: HtmlNode): void {
    this.#endElement();
    for (const child of table.children) if (isNode(child) && child.tag === "caption") this.#readNode(child, PLAIN);
    const shownRows = rowsOf(table).filter((row) => !this.#options.isHidden?.(row));
    const rows = shownRows.map((row) =>
      cellsOf(row).map((cell) => ({
        value: readElements(cell, this.#options)
          .map((element) => element.text)
          .join("\n"),
        rowSpan: spanOf(cell, "rowspan"),
        colSpan: spanOf(cell, "colspan"),
        isHeader: cell.tag === "th" || row.parent?.tag === "thead",
      })),
    );
    if (rows.some((row) => row.some((cell) => cell.value)))
      this.elements.push(tableElement(buildTable(rows, this.#options.limits)));
  }
}

function roleOf({ tag, attributes }: HtmlNode): Role | undefined {
  if (HEADING_TAGS.has(tag)) return { kind: "HEADING", level: Number(tag[1]) };
  if (tag === "figcaption" || tag === "caption") return { kind: "CAPTION" };
  const isNote = attributes.role === "doc-footnote" || /\b(?:foot|end)note\b/.test(attributes["epub:type"] ?? "");
  return isNote ? { kind: "FOOTNOTE" } : undefined;
}

function firstNumber(list: HtmlNode): number | null {
  return list.tag === "ol" ? (integerOf(list.attributes.start) ?? 1) : null;
}

function nextMarker(list: List, item: HtmlNode): string {
  if (list.number === null) return "•";
  const number = integerOf(item.attributes.value) ?? list.number;
  list.number = number + 1;
  return `${number}.`;
}

function integerOf(value: string | undefined): number | undefined {
  return value !== undefined && /^\d{1,9}$/.test(value) ? Number(value) : undefined;
}

function trimEnd(runs: TextRun[]): TextRun[] {
  for (let last = runs.at(-1); last; last = runs.at(-1)) {
    last.text = last.text.trimEnd();
    if (last.text) break;
    runs.pop();
  }
  return runs;
}

function hasStyle(run: TextRun, style: Style): boolean {
  return run.bold === style.bold && run.italic === style.italic && run.code === style.code && run.href === style.href;
}

function mergeRuns(runs: TextRun[]): TextRun[] {
  const merged: TextRun[] = [];
  for (const run of runs) {
    const last = merged.at(-1);
    if (last && hasStyle(run, last)) last.text += run.text;
    else merged.push(run);
  }
  return merged;
}
