import type { Line } from "./line.ts";

const MIN_SIZE_RATIO = 1.25;
// In ems of the larger type.
const MAX_GAP = 1.6;
const MAX_MISALIGNMENT = 0.3;
const MAX_HEAD_WORDS = 5;

/**
 * Finds the rows in which each piece stands over its own in another size, as large figures do over their labels.
 * Marks the upper pieces, and gives the rows, which must not be joined into lines.
 */
export function markCards(rows: Line[][]): Set<Line[]> {
  const found = new Set<Line[]>();
  for (let i = 1; i < rows.length; i++) {
    const upper = rows[i - 1];
    const lower = rows[i];
    if (upper.length < 2 || upper.length !== lower.length || found.has(upper)) continue;
    if (!upper.every((head, column) => isHeadOf(head, lower[column]))) continue;
    for (const head of upper) head.headsCard = true;
    found.add(upper).add(lower);
  }
  return found;
}

function isHeadOf(head: Line, line: Line): boolean {
  const small = Math.min(head.size, line.size);
  const large = Math.max(head.size, line.size);
  const offset = Math.min(
    Math.abs(head.x0 - line.x0),
    Math.abs(head.x1 - line.x1),
    Math.abs(head.x0 + head.x1 - line.x0 - line.x1) / 2,
  );
  return (
    large >= MIN_SIZE_RATIO * small &&
    head.words.length <= MAX_HEAD_WORDS &&
    line.top - head.bottom < MAX_GAP * large &&
    offset < MAX_MISALIGNMENT * large
  );
}
