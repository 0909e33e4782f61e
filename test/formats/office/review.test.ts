import { describe, expect, test } from "vitest";
import { odfOf } from "../../../bench/inputs/packages.ts";
import { entriesOf } from "../../../src/write/entries.ts";
import { writeText } from "../../../src/write/text.ts";
import { fixture, markdownOf, openFile, tablesOf, treeOf } from "../../support/read-file.ts";

const file = (type: string) => [`a.${type}`, fixture(`office/review.${type}`)] as const;
const LINK = "[Tides](https://example.com/tides)";
const WRITTEN = "2024-03-05T09:30:00Z";

describe.each(["docx", "doc", "odt", "rtf"])("%s", (type) => {
  test("has its formatting, quotation, code and numbers, and no hidden text", async () => {
    const markdown = await markdownOf(...file(type));
    expect(markdown).toContain(
      "The fee is ~~200~~ 350 euros for CO<sub>2</sub> and 10<sup>5</sup> litres.\n\nBoats leave",
    );
    expect(markdown).toContain("at dusk ☑\n\n> Time and tide\n>\n> wait for nobody.\n\nRun `moor`:");
    expect(markdown).toContain("```\nif tide:\n  moor()\n```\n\n- ① Rope\n- ② Chain");
  });

  test("keeps a nested table in its cell", async () => {
    const { table } = (await treeOf(...file(type))).find(({ kind }) => kind === "table");
    expect(table.cells.map(({ value }) => value)).toEqual([
      "Berth",
      "Fees",
      "North Tides",
      "Day\t12\nWeek\t70",
      "South",
      "Free",
    ]);
    expect(table.cells[2].blocks[0].inlines).toMatchObject([{ bold: true }, {}, { url: "https://example.com/tides" }]);
    expect(table.cells[3].blocks).toMatchObject([{ kind: "table", table: { rowCount: 2, colCount: 2 } }]);
  });
});

test.each(["docx", "odt", "rtf"])("%s gives its equation as LaTeX", async (type) => {
  expect(await markdownOf(...file(type))).toContain(String.raw`The mean is $\frac{a+b}{2}$ here.`);
});

test.each(["xlsx", "xls", "ods"])("%s has its title apart, and its cells' formatting", async (type) => {
  expect(await markdownOf(...file(type))).toContain(
    `Harbour fees\n\n| Berth | Fee | Guide |\n| --- | --- | --- |\n| **North** quay | 4,810<sup>1</sup> | ${LINK} |\n| ~~South~~ | 350 |`,
  );
  expect((await tablesOf(...file(type)))[0][1][1]).toBe("4,810¹");
});

test.each(["pptx", "ppt", "odp"])("%s is read column by column, with its formatting", async (type) => {
  expect(await markdownOf(...file(type))).toContain(
    `Good\n\nWe moved **all** of 10<sup>5</sup> crates\n\nBad\n\nTwo boats ran aground, see ${LINK}`,
  );
});

test.each([
  ...["docx", "doc", "odt", "rtf"].map((type) => [type, { quote: "350 euros", createdAt: WRITTEN }] as const),
  ...["xlsx", "xls", "ods"].map((type) => [type, { quote: "350" }] as const),
  ...["pptx", "ppt", "odp"].map((type) => [type, { createdAt: WRITTEN }] as const),
])("%s has its comment's facts and its pictures' files", async (type, facts) => {
  const reader = await openFile(...file(type));
  const tree: any = await reader.tree!();
  const comment = (tree[0].blocks ?? tree).at(-1);
  expect(comment).toMatchObject({ kind: "comment", author: "Pilot", ...facts });
  expect(writeText(comment.blocks)).toBe("Too high?");

  const pictures = entriesOf(tree).flatMap(({ leaf }: any) => (leaf.source?.kind === "asset" ? leaf : []));
  expect(pictures).toHaveLength(["docx", "doc", "odt", "rtf"].includes(type) ? 2 : 1);
  for (const { source } of pictures) {
    expect(Buffer.from(await reader.readAsset!(source.id)).toString("latin1", 1, 4)).toBe("PNG");
  }
  if (!["doc", "xls", "ppt"].includes(type)) expect(pictures[0].description).toBe("A red ferry");
});

const annotation = (attribute: string, text: string) =>
  `<office:annotation ${attribute}><text:p>${text}</text:p></office:annotation>`;

test.each([
  ["rtf", String.raw`{\rtf1{\*\annotation Why?}{\*\annotation{\*\atnparent -1}Because}}`],
  [
    "odt",
    odfOf(
      "text",
      `<text:p>${annotation('office:name="a"', "Why?")}${annotation('loext:parent-name="a"', "Because")}</text:p>`,
    ),
  ],
])("%s has a reply under its comment", async (type, content) => {
  expect(await treeOf(`a.${type}`, content)).toMatchObject([
    { replies: [{ blocks: [{ inlines: [{ text: "Because" }] }] }] },
  ]);
});
