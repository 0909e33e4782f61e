import type { Draft } from "./draft.ts";

/** In ems. */
const MIN_NESTING_INDENT = 0.7;
const MAX_DEPTH = 6;

/** Sets each list item's depth from its indent. */
export function nestLists(drafts: Draft[]): void {
  let indents: number[] = [];
  let lastTop = -Infinity;
  for (const { passage, element } of drafts) {
    if (element.kind !== "LIST_ITEM" || passage.top < lastTop) indents = [];
    lastTop = passage.top;
    if (element.kind !== "LIST_ITEM") continue;
    const [{ x0, size }] = passage.lines;
    indents = [...indents.filter((indent) => indent < x0 - MIN_NESTING_INDENT * size).slice(0, MAX_DEPTH - 1), x0];
    element.level = indents.length;
  }
}
