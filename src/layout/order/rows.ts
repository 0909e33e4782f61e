import { partitionPoint } from "../../model/partition-point.ts";
import { SMALLER } from "./body-size.ts";
import type { Line } from "./line.ts";

// Distances are in ems.
const ROW_TOLERANCE = 0.35;
const MAX_SCRIPT_SHIFT = 0.8;
const MAX_SCRIPT_GAP = 0.5;
const MAX_SCRIPT_CHARS = 8;
const MAX_LABEL_SCALE = 0.65;
/** Rows in which to look for the line that a superscript or subscript belongs to. */
const NEARBY_ROWS = [1, -1, 2, -2];

/** Groups phrases by baseline across the whole page: from the top down, and each row from the left. */
export function groupRows(phrases: Line[]): Line[][] {
  const rows: Line[][] = [];
  let row: Line[] = [];
  for (const phrase of phrases.toSorted((a, b) => a.baseline - b.baseline)) {
    const first = row[0];
    if (first && phrase.baseline - first.baseline <= ROW_TOLERANCE * Math.min(first.size, phrase.size))
      row.push(phrase);
    else {
      row = [phrase];
      rows.push(row);
    }
  }
  rows.forEach(sortFromLeft);
  return moveScripts(rows);
}

function sortFromLeft(row: Line[]): void {
  if (row.length > 1) row.sort((a, b) => a.x0 - b.x0);
}

/** Puts raised and lowered text that was drawn apart from its line into that line's row. */
function moveScripts(rows: Line[][]): Line[][] {
  const targets = new Map<Line, number>();
  rows.forEach((row, i) => {
    for (const phrase of row) {
      if (phrase.chars > MAX_SCRIPT_CHARS) continue;
      const step = NEARBY_ROWS.find((each) => rows[i + each] && hasBaseOf(rows[i + each], phrase));
      if (step) targets.set(phrase, i + step);
    }
  });
  if (targets.size === 0) return rows;
  const moved = rows.map((row) => row.filter((phrase) => !targets.has(phrase)));
  for (const [phrase, i] of targets) moved[i].push(phrase);
  moved.forEach(sortFromLeft);
  return moved.filter((row) => row.length > 0);
}

/** Small words over or under a large figure. */
function isLabelOf(base: Line, script: Line): boolean {
  const overlap = Math.min(base.x1, script.x1) - Math.max(base.x0, script.x0);
  const isClear = script.top > base.baseline || script.baseline < base.top;
  return isClear && script.size < MAX_LABEL_SCALE * base.size && overlap > (script.x1 - script.x0) / 2;
}

function hasBaseOf(row: Line[], script: Line): boolean {
  const base = row[partitionPoint(row.length, (i) => row[i].x0 <= script.x1 + MAX_SCRIPT_GAP * row[i].size) - 1];
  return (
    base !== undefined &&
    !isLabelOf(base, script) &&
    script.x0 <= base.x1 + MAX_SCRIPT_GAP * base.size &&
    Math.abs(script.baseline - base.baseline) <= MAX_SCRIPT_SHIFT * base.size &&
    (script.size < SMALLER * base.size || (script.size <= base.size && base.chars > MAX_SCRIPT_CHARS))
  );
}
