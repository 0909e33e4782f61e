import { expect, test } from "vitest";
import { buildTable } from "../../src/model/build-table.ts";
import { tableCsv, tableMarkdown, tableText } from "../../src/write/write-table.ts";

const tableOf = (...rows) => buildTable(rows.map((row) => row.map((value) => ({ value }))));

test.each([
  ["=1+1", "'=1+1"],
  [" @SUM(A1)", "' @SUM(A1)"],
  ["-2+3", "'-2+3"],
  ["+cmd|x", "'+cmd|x"],
  ["-12.5", "-12.5"],
  ["-1,200.50", '"-1,200.50"'],
  ["+3%", "+3%"],
  ["-1e-5", "-1e-5"],
  ["-", "-"],
  ["a;=1", '"a;=1"'],
  ['say "hi"\nthen', '"say ""hi""\nthen"'],
])("CSV writes %j as %j", (value, field) => {
  expect(tableCsv(tableOf([value, "x"]))).toBe(`${field},x\n`);
});

test("text has a line for each row", () => {
  expect(tableText(tableOf(["a\nb", "c"], ["", "d"]))).toBe("a b\tc\n\td");
});

test("Markdown is a pipe table whose cells stay text", () => {
  expect(tableMarkdown(tableOf(["a|b", "*c*"], ["x\n\ny", ""]))).toBe(
    "| a\\|b | \\*c\\* |\n| --- | --- |\n| x<br>y |  |",
  );
});

test("Markdown is HTML where cells span", () => {
  const table = buildTable([[{ value: "<b>", colSpan: 2, isHeader: true }], [{ value: "1" }, { value: "2" }]]);
  expect(tableMarkdown(table)).toBe(
    '<table>\n<tr><th colspan="2">&lt;b&gt;</th></tr>\n<tr><td>1</td><td>2</td></tr>\n</table>',
  );
});
