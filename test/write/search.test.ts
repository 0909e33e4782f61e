import { expect, test } from "vitest";
import { readPage } from "../../src/layout/read-page.ts";
import { findHits } from "../../src/write/search/hits.ts";
import { lines, page } from "../layout/page-builder.ts";

const find = (text, query, first) =>
  findHits([{ unit: 7, spot: { pageNumber: 7 }, text }], { query, regex: false }, { first });
const search = (texts, query) => find(readPage(page(lines(texts, 100, 300))), query, 10);

test.each([
  ["Un CAFÉ noir", "cafe", "CAFÉ"],
  ["un cafe noir", "Café", "cafe"],
  ["un cafe\u0301 noir", "café noir", "cafe\u0301 noir"],
  ["Große Straße hier", "STRASSE", "Straße"],
  ["ﬁne ﬂoors", "floor", "ﬂoor"],
  ["Łódź’s mill", "lodz's", "Łódź’s"],
  ["ΟΔΟΣ μία", "οδός", "ΟΔΟΣ"],
  ["an exam-\nple", "example", "exam- ple"],
  ["an exam\u00ad\nple", "example", "exam\u00ad ple"],
  ["a well-\nknown", "well-known", "well- known"],
  ["old\n\nmill", "old  mill", "old mill"],
  ["山の図\n書館", "図書館", "図 書館"],
  ["😀 costs $5 (net)", "$5 (net)", "$5 (net)"],
])("%j has %j", (text, query, found) => {
  expect(find(text, query, 10).map((hit) => hit.text)).toEqual([found]);
});

test.each([
  ["a re-sign", "resign"],
  ["the rapist", "therapist"],
  ["abc", "a.c"],
  ["abc", " "],
  ["がき", "かき"],
])("%j lacks %j", (text, query) => {
  expect(find(text, query, 10)).toEqual([]);
});

test("a hit has a box for each line", () => {
  expect(search(["beyond the old har-", "bour wall it rained"], "old harbour wall")).toEqual([
    {
      text: "old har- bour wall",
      context: "beyond the old har- bour wall it rained",
      spot: { pageNumber: 7 },
      position: [7, 0],
      boxes: [
        { pageNumber: 7, x0: 155, top: 292, x1: 195, bottom: 302 },
        { pageNumber: 7, x0: 100, top: 304, x1: 145, bottom: 314 },
      ],
    },
  ]);
});

test("in text without spaces the box covers only the hit", () => {
  expect(search(["山の図書館は朝に"], "図書")[0].boxes).toMatchObject([{ x0: 110, x1: 120 }]);
});

test("hits stop at `first`, and context at whole words", () => {
  const hits = find(`${"pebble ".repeat(20)}gull ${"pebble ".repeat(20)}gull gull`, "gull", 2);
  expect(hits).toHaveLength(2);
  expect(hits[0].context).toMatch(/^(pebble ){8}gull( pebble){8}$/);
});

test("the longest query works, and a longer one is refused", () => {
  expect(find("ab".repeat(500), "ab".repeat(500), 1)).toHaveLength(1);
  expect(() => find("a", "a".repeat(1001), 1)).toThrow("at most 1000 characters");
});
