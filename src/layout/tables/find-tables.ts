import type { PageContent, Word } from "../../model/page-content.ts";
import { splitByFrame } from "../order/frame.ts";
import { candidateAreas } from "./areas/candidate-areas.ts";
import { isTable } from "./checks/is-table.ts";
import { type FoundTable, fillTable } from "./fill-table.ts";
import { type Grid, readGrid } from "./grid/read-grid.ts";
import { REACH } from "./page/rulings.ts";
import { makeSheet, type Sheet } from "./page/sheet.ts";
import { intersects } from "./rects.ts";

export type { FoundTable };

/** Fewer words across a page's main direction are a stamp or the labels of axes. */
const MIN_TURNED_WORDS = 16;

/** The page's tables, from the top down. No word is in two of them. */
export function findTables(content: PageContent): FoundTable[] {
  const taken = new Set<Word>();
  return splitByFrame(content.words)
    .filter(({ words }, index) => index === 0 || words.length >= MIN_TURNED_WORDS)
    .flatMap(({ frame }) => tablesOf(makeSheet(content, frame, taken), taken));
}

function tablesOf(sheet: Sheet, taken: Set<Word>): FoundTable[] {
  const found: [Grid, FoundTable][] = [];
  for (const [area, evidence] of candidateAreas(sheet)) {
    if (found.some(([other]) => intersects(other.area, area, REACH))) continue;
    const grid = readGrid(area, sheet);
    if (!grid || !isTable(grid, evidence, sheet)) continue;
    const table = fillTable(grid, sheet);
    for (const word of table.words) taken.add(word);
    found.push([grid, table]);
  }
  return found
    .sort(([{ area: a }], [{ area: b }]) => (Math.abs(a.top - b.top) > REACH ? a.top - b.top : a.x0 - b.x0))
    .map(([, table]) => table);
}
