import { count, MOST, share } from "../../lists.ts";
import { isAmount } from "../page/text-kinds.ts";
import { isBold } from "../page/traits.ts";
import { type Cell, isFilled } from "./cell.ts";
import { isRuled } from "./edges.ts";
import type { Grid } from "./read-grid.ts";

/** How much larger a share of the header than of the body must have a trait. */
const MIN_CONTRAST = 0.3;

/**
 * How many rows are headings. The first row of a table that is ruled throughout looks like any other,
 * as it does where a table runs on from the page before, so something has to set it apart.
 */
export function countHeaderRows({ cells, rows }: Grid): number {
  const spanned = cells.reduce((most, cell) => (cell.row === 0 ? Math.max(most, cell.lastRow + 1) : most), 1);
  const headerCount = Math.max(rows.headerCount, spanned);
  const filled = cells.filter(isFilled);
  const head = filled.filter((cell) => cell.row < headerCount);
  const body = filled.slice(head.length);
  if (body.length === 0) return 0;
  const standsOut = (test: (cell: Cell) => boolean): boolean => share(head, test) > share(body, test) + MIN_CONTRAST;
  const isRuledOff = isRuled(rows.edges[headerCount]) && count(rows.edges, isRuled) < rows.edges.length * MOST;
  const isShaded = rows.edges[headerCount].rulings.some((rule) => rule.isShade);
  const { font, color } = body[body.length - 1].pieces[0].words[0];
  // As an article is whose amount is on the next line.
  const isLoneLabel = head.length === 1 && head[0].last === 0 && body.some((cell) => cell.first > 0);
  const isHeading =
    isRuledOff ||
    isShaded ||
    standsOut(({ pieces }) => isBold(pieces[0])) ||
    standsOut(({ pieces }) => pieces[0].words[0].font !== font || pieces[0].words[0].color !== color) ||
    (!isLoneLabel && standsOut(({ pieces }) => !isAmount(pieces[0].text))) ||
    namesFigures(head, body);
  return isHeading ? headerCount : 0;
}

/** The last column has words at the top and figures below. */
function namesFigures(head: Cell[], body: Cell[]): boolean {
  const { last, pieces } = head[head.length - 1] ?? body[0];
  const below = body.filter((cell) => cell.last === last);
  return /\p{L}{3}/u.test(pieces[0].text) && !pieces[0].isValue && share(below, (cell) => cell.pieces[0].isValue) === 1;
}
