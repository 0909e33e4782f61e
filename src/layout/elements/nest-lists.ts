import type { Draft } from "./draft.ts";

/** In ems. */
const MIN_NESTING_INDENT = 0.7;
const MAX_DEPTH = 6;

/** Sets each list item's depth from its indent. */
export function nestLists(drafts: Draft[]): void {
  let indents: number[] = [];
  let lastTop = -Infinity;
  for (const draft of drafts) {
    const { passage, role } = draft;
    if (role !== "item" || passage.top < lastTop) indents = [];
    lastTop = passage.top;
    if (role !== "item") continue;
    const [{ x0, size }] = passage.lines;
    indents = [...indents.filter((indent) => indent < x0 - MIN_NESTING_INDENT * size).slice(0, MAX_DEPTH - 1), x0];
    draft.depth = indents.length;
  }
}
