import { editDistance, mean, type Scores } from "./basics.ts";
import { type TreeNode, treeDistance } from "./tree-distance.ts";

/** As Python's html.escape writes them, since the truth's were. */
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
const PIPE_TABLE = /^.*\|.*\n(?=.*\|)[ \t]*\|?(?: *[-:][-: ]*\|)*(?: *[-:][-: ]*)?[ \t]*$(?:\n.*\|.*)*/gm;

const squeeze = (text: string): string => text.replace(/\s+/g, " ").trim();
const codePoints = (text: string): Int32Array => Int32Array.from(text, (char) => char.codePointAt(0) ?? 0);
const encode = (text: string): string => text.replace(/[&<>"']/g, (char) => ENTITIES[char]);
const decode = (text: string): string =>
  Object.entries(ENTITIES).reduceRight((out, [char, name]) => out.replaceAll(name, char), text);

function node(kind: string, text: string, children: TreeNode[] = []): TreeNode {
  return { kind, text: codePoints(text), children };
}

/** The truth holds HTML tables, so pipe tables are compared in that form. */
function withHtmlTables(markdown: string): string {
  return markdown.replace(PIPE_TABLE, (block) => {
    const lines = block.split("\n").map((line) => line.trim().replace(/^\||\|$/g, ""));
    const [head, rule, ...body] = lines.map((line) => line.split("|"));
    const length = Math.max(head.length, rule.length);
    const rows = head.some((cell) => cell.trim()) || !body.length ? [head, ...body] : body;
    const cells = (row: string[], tag: string): string =>
      Array.from({ length }, (_, i) => `<${tag}>${encode(row[i]?.trim() ?? "")}</${tag}>`).join("");
    return `<table>${rows.map((row, i) => `<tr>${cells(row, i ? "td" : "th")}</tr>`).join("")}</table>`;
  });
}

/** The truth has no pictures, links, emphasis or formula delimiters, so they neither earn nor cost anything. */
function withoutInlineMarkup(markdown: string): string {
  return markdown
    .replace(/!\[(?:\\.|[^\]\\])*\]\([^)]*\)|<!--.*?-->/g, "")
    .replace(/(?<!\\)\[((?:\\.|[^\]\\])*)\]\([^)\s]*\)/g, "$1")
    .replace(/(?<!\\)(\*{1,3}|~~)(?=\S)(.+?)(?<=[^\s\\])\1/g, "$2")
    .replace(/<\/?(?:su[pb]|[biua]|em|strong|del)(?: [^>]*)?>|\$\$/g, "");
}

function elements(html: string, tag: string): { attributes: string; inner: string }[] {
  const matches = html.matchAll(new RegExp(`<${tag}\\b([^>]*)>(.*?)</${tag}>`, "gis"));
  return Array.from(matches, ([, attributes, inner]) => ({ attributes, inner }));
}

function cellsOf(row: string): TreeNode[] {
  return elements(row, "t[dh]").map(({ attributes, inner }) => {
    const span = (name: string): string => attributes.match(new RegExp(`${name}=["']?(\\d+)`, "i"))?.[1] ?? "1";
    return node(`${span("rowspan")}x${span("colspan")}`, squeeze(decode(inner.replace(/<br\s*\/?>/g, " "))));
  });
}

function tableTree(markdown: string): TreeNode | null {
  const rowsOf = (table: string): TreeNode[] => elements(table, "tr").map((row) => node("row", "", cellsOf(row.inner)));
  const tables = elements(markdown, "table").map((table) => node("table", "", rowsOf(table.inner)));
  return tables.length ? node("document", "", tables) : null;
}

function sectionTree(markdown: string): TreeNode | null {
  const [before, ...rest] = markdown.split(/^#{1,6}[^\S\n]+(.*)$/m).map(squeeze);
  if (!rest.length) return null;
  const body = (text: string): TreeNode[] => (text ? [node("body", text)] : []);
  const headings = rest.flatMap((title, i) => (i % 2 ? [] : [node("heading", title, body(rest[i + 1]))]));
  return node("document", "", [...body(before), ...headings]);
}

function treeScore(truth: TreeNode | null, predicted: TreeNode | null, uncountedNodes: number): number | null {
  if (!truth) return null;
  if (!predicted) return 0;
  const { distance, size } = treeDistance(truth, predicted);
  return Math.max(0, 1 - distance / (size - uncountedNodes));
}

/** opendataloader-bench's three scores (NID, TEDS, MHS) and their mean. */
export function markdownScores(truthMarkdown: string, predictedMarkdown: string): Scores {
  const [truth, predicted] = [truthMarkdown, predictedMarkdown].map(withoutInlineMarkup).map(withHtmlTables);
  const [a, b] = [truth, predicted].map((text) => codePoints(squeeze(text)));
  const parts = {
    order: 1 - editDistance(a, b, 2) / (a.length + b.length),
    tables: treeScore(tableTree(truth), tableTree(predicted), 1),
    headings: treeScore(sectionTree(truth), sectionTree(predicted), 0),
  };
  return { overall: mean(Object.values(parts)), ...parts };
}
