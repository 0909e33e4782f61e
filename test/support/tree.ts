import { paragraphOf } from "../../src/model/blocks.ts";
import { buildTable } from "../../src/model/build-table.ts";
import { textRun } from "../../src/model/inlines.ts";
import { cellContent } from "../../src/write/cell-content.ts";
import { entriesOf } from "../../src/write/entries.ts";
import { elementEntries, elementParts } from "../../src/write/parts.ts";
import { leafText } from "../../src/write/text.ts";

const inlinesOf = (content) => [content].flat().map((each) => (typeof each === "string" ? textRun(each) : each));
const blocksOf = (content) => [content].flat().flatMap((each) => (typeof each === "string" ? paragraphOf(each) : each));

export const paragraph = (content, boxes: any[] = []): any => ({
  kind: "paragraph",
  inlines: inlinesOf(content),
  boxes,
});
export const heading = (content, level = 1, boxes: any[] = []): any => ({
  ...paragraph(content, boxes),
  kind: "heading",
  level,
});
export const caption = (content): any => ({ ...paragraph(content), kind: "caption" });
export const furniture = (role, content): any => ({ ...paragraph(content), kind: "furniture", role });
export const code = (text, language: string | null = null): any => ({ kind: "code", text, language, boxes: [] });
export const item = (marker, content): any => ({ kind: "item", marker, blocks: blocksOf(content) });
export const list = (...items): any => ({ kind: "list", items });
export const holder = (kind, content, rest = {}): any => ({ kind, blocks: blocksOf(content), ...rest });
export const figure = (rest = {}): any => ({
  kind: "figure",
  source: { kind: "none" },
  description: null,
  caption: null,
  labels: "",
  boxes: [],
  ...rest,
});

/** The first row is the header. A cell is its text or its blocks. */
export function table(rows): any {
  const cells = rows.map((row, index) =>
    row.map((cell) => ({ ...cellContent(blocksOf(cell)), isHeader: index === 0 })),
  );
  return { kind: "table", table: buildTable(cells) };
}

/** A tree's elements as the API lists them, each with its text and its leaf. */
export function elementsIn(tree) {
  const entries = elementEntries(entriesOf(tree));
  return elementParts(entries).map((part, index) => ({
    ...part,
    text: leafText(entries[index].leaf),
    leaf: entries[index].leaf as any,
  }));
}
