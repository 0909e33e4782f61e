import { expect, test } from "vitest";
import { buildTable } from "../../src/model/build-table.ts";
import { textRun } from "../../src/model/inlines.ts";
import { tableCsv } from "../../src/write/csv.ts";
import { writeMarkdown } from "../../src/write/markdown/writer.ts";
import { tableText } from "../../src/write/text.ts";
import { code, item, list, paragraph, table } from "../support/tree.ts";

const tableMarkdown = (grid) => writeMarkdown([{ kind: "table", table: grid }]);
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
  const grid = buildTable([[{ value: "<b>", colSpan: 2, isHeader: true }], [{ value: "1" }, { value: "2" }]]);
  expect(tableMarkdown(grid)).toBe(
    '<table>\n<tr><th colspan="2">&lt;b&gt;</th></tr>\n<tr><td>1</td><td>2</td></tr>\n</table>',
  );
});

test("cells keep their marks, but a header is not bold twice", () => {
  const bold = (text) => paragraph(textRun(text, { bold: true }));
  const link = paragraph([textRun("a|b", { url: "/x|y" }), " 4,810", textRun("1", { script: "SUPER" })]);
  const block = table([
    [bold("Port"), "Notes"],
    [bold("Oban"), [link, list(item("•", "calm"), item("•", "deep"))]],
  ]);
  expect(writeMarkdown([block])).toBe(
    "| Port | Notes |\n| --- | --- |\n| **Oban** | [a\\|b](/x%7Cy) 4,810<sup>1</sup><br>• calm<br>• deep |",
  );
  expect(block.table.cells[3].value).toBe("a|b 4,810¹\n• calm\n• deep");
});

test("a table or a listing in a cell stays inside the outer table, with no blank line to end it", () => {
  const markdown = writeMarkdown([
    table([
      ["a", "b"],
      [table([["c"], ["d"]]), code("e\n\n[f](g)")],
    ]),
  ]);
  expect(markdown).toBe(
    "<table>\n<tr><th>a</th><th>b</th></tr>\n<tr><td><table>\n<tr><th>c</th></tr>\n<tr><td>d</td></tr>\n</table></td>" +
      "<td><pre><code>e&#10;&#10;[f](g)</code></pre></td></tr>\n</table>",
  );
});
