import type { PageContent, Word } from "../../model/page-content.ts";
import { type PhrasedText, phrasePage } from "../order/phrases.ts";
import { candidateAreas } from "./areas/candidate-areas.ts";
import { isTable } from "./checks/is-table.ts";
import { type FoundTable, fillTable } from "./fill-table.ts";
import { type Grid, readGrid } from "./grid/read-grid.ts";
import { REACH } from "./page/rulings.ts";
import { makeTablePage, type TablePage } from "./page/table-page.ts";
import { intersects } from "./rects.ts";

export type { FoundTable };

/** Fewer words across a page's main direction are a stamp or the labels of axes. */
const MIN_TURNED_WORDS = 16;

/** The page's tables, from the top down. No word is in two of them. */
export function findTables(content: PageContent, texts: PhrasedText[] = phrasePage(content.words)): FoundTable[] {
  const taken = new Set<Word>();
  return texts
    .filter(({ phrases }, index) => index === 0 || phrases[phrases.length - 1].lastDrawn + 1 >= MIN_TURNED_WORDS)
    .flatMap((text) => tablesOf(makeTablePage(content, text, texts, taken), taken));
}

function tablesOf(page: TablePage, taken: Set<Word>): FoundTable[] {
  const found: [Grid, FoundTable][] = [];
  for (const [area, evidence] of candidateAreas(page)) {
    if (found.some(([other]) => intersects(other.area, area, REACH))) continue;
    const grid = readGrid(area, page);
    if (!grid || !isTable(grid, evidence, page)) continue;
    const table = fillTable(grid, page);
    for (const word of table.words) taken.add(word);
    found.push([grid, table]);
  }
  return found
    .sort(([{ area: a }], [{ area: b }]) => (Math.abs(a.top - b.top) > REACH ? a.top - b.top : a.x0 - b.x0))
    .map(([, table]) => table);
}
