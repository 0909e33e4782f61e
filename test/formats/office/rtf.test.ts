import { expect, test } from "vitest";
import { tablesOf, textsOf } from "../../support/read-file.ts";

const FONTS = String.raw`{\fonttbl{\f0 Arial;}{\f1\fcharset204 Arial Cyr;}{\f2\fcharset128 Mincho;}{\f3\fcharset2 Symbol;}}`;

test.each([
  [String.raw`caf\'e9 \'80`, "café €"],
  [String.raw`{\f1 \'ec\'e8\'f0} \'e9`, "мир é"],
  [String.raw`\f2 \'8d\'60\'83A`, "港ア"],
  [String.raw`\f3 a\'b3b`, "α≥β"],
  [String.raw`\uc2\u28207\'8d\'60!\uc1\u-10179?\u-8704?`, "港!😀"],
  [String.raw`a{\*\unknown b}{\pict\bin3 }}{}c{\v d}\{\\`, "ac{\\"],
  [String.raw`{\upr{?}{\*\ud{\u28207?}}}`, "港"],
])("%s reads as %s", async (body, text) => {
  expect((await textsOf("a.rtf", `{\\rtf1\\ansi${FONTS}${body}}`)).filter(Boolean)).toEqual([text]);
});

test("reads a fragment with a table that states no widths", async () => {
  const row = (a: string, b: string) =>
    String.raw`{\trowd\cellx0\cellx0{\pard\intbl ${a}\cell}{\pard\intbl ${b}\cell}\row}`;
  expect(await tablesOf("a.rtf", row("a", "b") + row("c", "d"))).toEqual([
    [
      ["a", "b"],
      ["c", "d"],
    ],
  ]);
});

test("a table at the very end is one table", async () => {
  const row = String.raw`\trowd\cellx900\cellx1800\intbl a\cell b\cell\row`;
  expect(await tablesOf("a.rtf", `{\\rtf1${row}${row}}`)).toEqual([
    [
      ["a", "b"],
      ["a", "b"],
    ],
  ]);
});

test("empty cells beyond those that a row declares add no columns", async () => {
  const table = String.raw`{\rtf1\trowd\cellx900\cellx1800\intbl a\cell b\cell\cell\row}`;
  expect(await tablesOf("a.rtf", table)).toEqual([[["a", "b"]]]);
});

test.each([
  [String.raw`\pc caf\'82 \'9b`, "café ¢"],
  [String.raw`\pca \'9b`, "ø"],
  [String.raw`\ansicpg1251{\fonttbl{\f0 A;}{\f1\fcharset0 B;}}\'ec{\f1 \'e9\'80}`, "мé€"],
  [String.raw` High {\deleted water\par}tide\'00\u7?`, "High tide"],
])("%s reads as %s", async (rest, text) => {
  expect(await textsOf("a.rtf", `{\\rtf1${rest}}`)).toEqual([text]);
});
