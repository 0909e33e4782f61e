import { inlineText, mergeRuns } from "../../model/inlines.ts";
import type { Block, Paragraph } from "../../model/tree.ts";
import { vocabularyOf } from "../elements/hyphens.ts";
import { closeLine } from "../elements/join-lines.ts";

/** What may stand between the two parts of a paragraph at the end of a column or page. */
const FLOATING = new Set<Block["kind"]>(["footnote", "caption", "table", "figure", "furniture"]);
const MIN_BROKEN_CHARS = 40;
/** Text that never ends a sentence is not one paragraph. */
const MAX_PARTS = 6;

/** A copy of the pages' blocks in which paragraphs are whole again where the end of a column or page broke them. */
export function joinParagraphs(pages: Block[][]): Block[][] {
  let open: { page: Block[]; index: number } | undefined;
  return pages.map((blocks) => {
    const page: Block[] = [];
    for (const block of blocks) {
      const joined = open && block.kind === "paragraph" && continued(open.page[open.index], block);
      if (open && joined) open.page[open.index] = joined;
      else {
        if (!FLOATING.has(block.kind)) open = { page, index: page.length };
        page.push(block);
      }
    }
    return page;
  });
}

/** The block with `rest` added to its last paragraph, if that is where `rest` belongs. */
function continued(block: Block, rest: Paragraph): Block | undefined {
  if (block.kind === "paragraph") return continues(block, rest) ? joinParts(block, rest) : undefined;
  const item = block.kind === "list" ? block.items.at(-1) : undefined;
  const last = item?.blocks.at(-1);
  const joined = last && continued(last, rest);
  if (!joined || !item || block.kind !== "list") return undefined;
  return { ...block, items: block.items.with(-1, { ...item, blocks: item.blocks.with(-1, joined) }) };
}

function continues(first: Paragraph, second: Paragraph): boolean {
  const [end, start] = [first.boxes.at(-1), second.boxes.at(0)];
  if (!end || !start || first.boxes.length >= MAX_PARTS) return false;
  const isNextColumn = start.top < end.bottom && (start.x0 > end.x1 || start.x1 < end.x0);
  if (!(start.pageNumber === end.pageNumber ? isNextColumn : start.pageNumber === end.pageNumber + 1)) return false;
  const text = inlineText(first.inlines);
  return (
    text.length >= MIN_BROKEN_CHARS &&
    /^\p{Ll}/u.test(inlineText(second.inlines)) &&
    /[\p{L},\u00ad-]$/u.test(text.slice(-1))
  );
}

function joinParts(first: Paragraph, second: Paragraph): Paragraph {
  const last = first.inlines[first.inlines.length - 1];
  const [nextWord] = inlineText(second.inlines).split(" ", 1);
  const lastWord = last.kind === "text" ? last.text.slice(last.text.lastIndexOf(" ") + 1) : "";
  const ending =
    last.kind === "text"
      ? [{ ...last, text: closeLine(last.text, lastWord, nextWord, vocabularyOf([])) }]
      : [last, { kind: "text" as const, text: " " }];
  const inlines = mergeRuns([...first.inlines.slice(0, -1), ...ending, ...second.inlines]);
  return { ...first, inlines, boxes: [...first.boxes, ...second.boxes] };
}
