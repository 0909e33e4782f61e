import type { Edges } from "../common/grid-table.ts";

const LETTERS = 26;
const BEFORE_A = 0x40;
/** Quoted text and names come first, so that nothing in them is taken for a reference. */
const REFERENCES = /"[^"]*"|'[^']*'|\[[^\]]*\]|(?<![\w.$])(\$?)([A-Z]{1,3})(\$?)(\d+)(?![\w(!])/g;

/** From 0, of a reference such as `AB12`. */
export function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) > BEFORE_A; at++)
    column = column * LETTERS + (reference.charCodeAt(at) & 0x1f);
  return column - 1;
}

function columnName(column: number): string {
  if (column < 0) return "";
  return columnName(Math.floor(column / LETTERS) - 1) + String.fromCharCode(BEFORE_A + 1 + (column % LETTERS));
}

export function parseRange(range = ""): Edges {
  const [first, last = first] = range.split(":");
  const rowNumber = (reference: string): number => Number(reference.replace(/^\D+/, ""));
  return { top: rowNumber(first) - 1, left: columnOf(first), bottom: rowNumber(last), right: columnOf(last) + 1 };
}

/** A formula as it reads when it is copied some rows down and columns to the right. */
export function moveFormula(formula: string, rows: number, cols: number): string {
  return formula.replace(
    REFERENCES,
    (whole, fixedCol: string, name: string | undefined, fixedRow: string, row: string) =>
      name
        ? fixedCol +
          (fixedCol ? name : columnName(columnOf(name) + cols)) +
          fixedRow +
          (Number(row) + (fixedRow ? 0 : rows))
        : whole,
  );
}
