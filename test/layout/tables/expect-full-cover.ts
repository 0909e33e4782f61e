import { expect } from "vitest";

export function expectFullCover({ rowCount, colCount, cells }) {
  const slots = cells.flatMap(({ row, col, rowSpan, colSpan }) =>
    Array.from({ length: rowSpan * colSpan }, (_, i) => [row + Math.floor(i / colSpan), col + (i % colSpan)]),
  );
  slots.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  expect(slots).toEqual(
    Array.from({ length: rowCount * colCount }, (_, i) => [Math.floor(i / colCount), i % colCount]),
  );
  expect(cells).toEqual(cells.toSorted((a, b) => a.row - b.row || a.col - b.col));
}
