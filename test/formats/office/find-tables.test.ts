import fc from "fast-check";
import { expect, test } from "vitest";
import { headerRowCount, tableRows } from "../../../src/model/table.ts";
import { writeText } from "../../../src/write/text.ts";
import { openFile, treeOf } from "../../support/read-file.ts";

/** Each line's text, and each table as its header rows and its height. */
async function outline(rows: string) {
  return (await treeOf("a.csv", rows.replaceAll(" / ", "\n").replaceAll("~", ""))).map((block) => {
    if (block.kind !== "table") return writeText([block]);
    const header = tableRows(block.table).slice(0, headerRowCount(block.table));
    return `[${header.map((row) => row.join()).join(" / ")}] ${block.table.rowCount}`;
  });
}

// `~` is an empty row.
test.each([
  ["a title", "Fees / Berth,Fee / North,12", ["Fees", "[Berth,Fee] 2"]],
  ["a title with a comma", "Fees, March / Berth,Day,Fee / North,Mon,12", ["Fees, March", "[Berth,Day,Fee] 2"]],
  [
    "facts above",
    "Account,123 / Period,May / ~ / Day,Payee,Sum / Mon,Chandler,5",
    ["Account\t123", "Period\tMay", "[Day,Payee,Sum] 2"],
  ],
  ["a note below", "Berth,Fee / North,12 / ~ / Source: the office", ["[Berth,Fee] 2", "Source: the office"]],
  ["years as names", "Fees / Berth,2023,2024 / North,12,14", ["Fees", "[Berth,2023,2024] 2"]],
  ["an unnamed first column", ",Share / North,half / South,half", ["[,Share] 3"]],
  ["no header", "North,12 / South,9", ["[] 2"]],
  ["two tiers", ",Day,,Week, / Berth,Low,High,Low,High / North,1,2,3,4", ["[,Day,,Week, / Berth,Low,High,Low,High] 3"]],
  ["two tables", "Berth,Fee / North,12 / ~ / Vans / Van,Due / One,May", ["[Berth,Fee] 2", "Vans", "[Van,Due] 2"]],
  ["two of one shape", "Berth,Fee / North,12 / ~ / Van,Cost / One,9", ["[Berth,Fee] 2", "[Van,Cost] 2"]],
  ["two side by side", "Berth,Fee,,Van,Due / North,12,,One,May / South,9", ["[Berth,Fee] 3", "[Van,Due] 2"]],
  ["a gap under the header", "Van,Due / ~ / One,May / Two,June", ["[Van,Due] 3"]],
  ["a gap among words", "Van,Due / One,May / ~ / Two,June / Three,July", ["[Van,Due] 4"]],
  ["a gap in every row", "Van,Fee / ~ / One,1 / ~ / Two,free / ~ / Three,3", ["[Van,Fee] 4"]],
  ["sections and a total", "Item,Sum / Rope,1 / ~ / Fuel / Oil,2 / Gas,3 / ~ / ~ / Total,6", ["[Item,Sum] 6"]],
  ["an empty column", "Berth,Q1,,Q2,Q3 / North,1,,2,3 / South,4,,5,6", ["[Berth,Q1,Q2,Q3] 3"]],
  ["one before words", "Item,Sum,,Shop,Town / Rope,1,,Chandler,Oban / Total,1", ["[Item,Sum,Shop,Town] 3"]],
  ["one column", "Berth / North / ~ / South", ["[Berth] 3"]],
])("%s", async (_, rows, expected) => expect(await outline(rows)).toEqual(expected));

test("any sheet keeps each value once, and its text is that of its tree", async () => {
  const cell = fc.constantFrom("", "", "word", "7", '"a\nb"');
  const row = fc.oneof(fc.constant([]), fc.array(cell, { maxLength: 7 }), fc.array(cell, { maxLength: 7 }));
  await fc.assert(
    fc.asyncProperty(fc.array(row, { maxLength: 30, size: "max" }), async (rows) => {
      const csv = rows.map((cells) => cells.join()).join("\n");
      const reader = await openFile("a.csv", `sep=,\n${csv}`);
      const text = await reader.text!();
      const words = (all: string) => (all.match(/\w+/g) ?? []).sort();
      expect(text).toBe(writeText(await reader.tree!()));
      expect(words(text)).toEqual(words(csv));
    }),
    { seed: 1, numRuns: 400 },
  );
});
