import type { Code, Formula, Heading, Leaf } from "../../model/tree.ts";
import type { FigureLinks } from "../figure-links.ts";
import { MAX_HEADING_LEVEL } from "../html/blocks.ts";
import { escapeLatex, escapeLineStarts, escapeMarkdown, fenceFor } from "./escape.ts";
import { figureMarkdown } from "./figure.ts";
import { inlinesMarkdown } from "./inlines.ts";
import { tableMarkdown } from "./table.ts";

const MIN_FENCE_LENGTH = 3;

/** A leaf's own Markdown, whatever holds it. */
export function leafMarkdown(leaf: Leaf, links: FigureLinks): string {
  switch (leaf.kind) {
    case "heading":
      return headingMarkdown(leaf);
    case "code":
      return codeMarkdown(leaf);
    case "table":
      return tableMarkdown(leaf.table, links);
    case "figure":
      return breakLines(figureMarkdown(leaf, links));
    case "formula":
      return formulaMarkdown(leaf);
    case "divider":
      return "***";
    default:
      return breakLines(escapeLineStarts(inlinesMarkdown(leaf.inlines)));
  }
}

function headingMarkdown({ level, inlines }: Heading): string {
  const marks = "#".repeat(Math.min(level, MAX_HEADING_LEVEL));
  const title = inlinesMarkdown(inlines, true).replace(/\s+/g, " ").trim();
  return title && `${marks} ${title.endsWith("#") ? title.replace(/(^| )(#+)$/, "$1\\$2") : title}`;
}

function codeMarkdown({ text, language }: Code): string {
  const fence = fenceFor(text, MIN_FENCE_LENGTH);
  return `${fence}${language?.replace(/[^\w+#.-]/g, "") ?? ""}\n${text.replace(/\r\n?/g, "\n")}\n${fence}`;
}

function formulaMarkdown({ latex, number }: Formula): string {
  return `$$${escapeLatex(latex)}$$${number ? `\n\n${escapeMarkdown(number)}` : ""}`;
}

function breakLines(markdown: string): string {
  return markdown.includes("\n") ? markdown.trim().replace(/(?<!\n)\n(?!\n)/g, "  \n") : markdown;
}
