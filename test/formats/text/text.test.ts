import fc from "fast-check";
import { expect, test } from "vitest";
import { elementsOf, openFile, tablesOf, treeOf } from "../../support/read-file.ts";

const NOTE = "The café is open.\n\nGrüße from the harbour.\n";

test.each([
  ["Windows line ends", NOTE.replaceAll("\n", "\r\n")],
  ["old Mac line ends", NOTE.replaceAll("\n", "\r")],
  ["a stray NUL", NOTE.replace(".", ".\0")],
  ["a terminal's colours", NOTE.replace("open", "\x1b[1;31mopen\x1b[0m\x07")],
  ["a form feed", NOTE.replace("\n\n", "\n\f")],
  ["a byte order mark", `\ufeff${NOTE}`],
  ["UTF-16", Buffer.from(`\ufeff${NOTE}`, "utf16le")],
  ["big-endian UTF-16 with no mark", Buffer.from(NOTE, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(NOTE, "latin1")],
])("text with %s reads the same", async (_, content) => {
  expect(await (await openFile("a.txt", content)).text!()).toBe(NOTE);
});

test("Windows-1251 is recognised", async () => {
  const text = "паром приходит в гавань каждое утро и стоит у причала до вечера";
  const bytes = Uint8Array.from(text, (letter) => (letter === " " ? 0x20 : letter.charCodeAt(0) - 0x350));
  expect(await (await openFile("a.txt", bytes)).text!()).toBe(text);
});

test("binary data called .txt is MALFORMED", async () => {
  await expect(openFile("a.txt", Buffer.from([7, 0, 0, 9]))).rejects.toMatchObject({ code: "MALFORMED" });
});

test("source code is one block of code", async () => {
  expect(await treeOf("a.py", "if a:\n\n  b()\n")).toEqual([
    { kind: "code", text: "if a:\n\n  b()", language: "py", boxes: [] },
  ]);
});

test("Markdown keeps its source and gives its structure", async () => {
  const source = "---\ntitle: Fees\n---\n# Fees\n\n- North\n\n| a | b |\n|---|---|\n| 1 | 2 |\n";
  expect(await (await openFile("a.md", source)).markdown!()).toBe(source);
  expect((await elementsOf("a.md", source)).map(({ kind }) => kind)).toEqual(["CODE", "HEADING", "LIST_ITEM", "TABLE"]);
});

test.each([
  'Berth,Fee\nNorth,"1,5"\n',
  "Berth;Fee\r\nNorth;1,5\r\n\r\n;\r\n",
  'Berth, Fee\nNorth, "1,5" ',
  "Berth\tFee\nNorth\t1,5",
  "Berth | Fee\nNorth | 1,5",
  "\ufeffsep=:\nBerth:Fee\nNorth:1,5",
])("%j is the same table", async (content) => {
  expect(await tablesOf("a.csv", content)).toEqual([
    [
      ["Berth", "Fee"],
      ["North", "1,5"],
    ],
  ]);
});

test("title lines and a stray delimiter do not decide the delimiter", async () => {
  expect((await tablesOf("a.csv", "Fees\nHarbour office\nMarch\nBerth;Fee\nNorth;12"))[0].at(-1)).toEqual([
    "North",
    "12",
  ]);
  expect(await tablesOf("a.csv", "Note\nrope; chain\ntar\noil")).toEqual([
    [["Note"], ["rope; chain"], ["tar"], ["oil"]],
  ]);
});

test.each(['"Big" Jim', '"open', '5" pipe'])(
  "the stray quotes of %s are text, and take in no other row",
  async (name) => {
    for (const delimiter of ",\t") {
      const rows = [
        [name, "1"],
        ["plain", "2"],
      ];
      const csv = [...rows, ['"last"', "3"]].map((row) => row.join(delimiter)).join("\n");
      expect(await tablesOf("a.csv", csv)).toEqual([[...rows, ["last", "3"]]]);
    }
  },
);

test("too many lines are refused as elements, and still given as text", async () => {
  const file = await openFile("a.txt", "a\nb\nc\n", { maxTextLines: 2 });
  await expect(file.tree!()).rejects.toThrow("--max-text-lines");
  expect(await file.text!()).toBe("a\nb\nc\n");
});

test("any quoted grid reads back", async () => {
  const value = fc.string({ unit: fc.constantFrom(...'a ,;"\t\n|é') }).map((text) => `x${text}x`);
  const grid = fc.array(fc.tuple(value, value, value), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(grid, fc.constantFrom(",", ";", "\t"), async (rows, delimiter) => {
      const csv = rows.map((row) => row.map((text) => `"${text.replaceAll('"', '""')}"`).join(delimiter)).join("\r\n");
      expect(await tablesOf("a.csv", csv)).toEqual([rows]);
    }),
    { seed: 1 },
  );
});
