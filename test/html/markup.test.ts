import fc from "fast-check";
import { parse, serialize } from "parse5";
import { expect, test } from "vitest";
import { htmlToBlocks } from "../../src/html/to-blocks.ts";
import { DEFAULT_LIMITS } from "../../src/model/limits.ts";

const TAGS = "b i s code p div ul li blockquote".split(" ");
const PIECES = [...TAGS.flatMap((tag) => [`<${tag}>`, `</${tag}>`]), "<a href=a>", "<a href=b>", "</a>", "<br>"];

const blocksOf = (html: string) => htmlToBlocks(html, DEFAULT_LIMITS);

test("tangled tags read as they do once a standard parser has untangled them", () => {
  const piece = fc.oneof({ arbitrary: fc.constantFrom(...PIECES), weight: 2 }, fc.constantFrom("x", "y ", " z"));
  const property = fc.property(fc.array(piece, { maxLength: 16, size: "max" }), (pieces) => {
    const html = `<!doctype html><body>${pieces.join("")}.`;
    expect(blocksOf(html)).toEqual(blocksOf(serialize(parse(html))));
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

test("formatting neither enters a table's cell nor leaves it", () => {
  const [{ table }, after]: any[] = blocksOf("<p><i>a</p><table><tr><th>b<th><b>c</table>d").slice(1);
  expect(table.cells[0].blocks).toBeNull();
  expect(after.inlines).toEqual([{ kind: "text", text: "d", italic: true }]);
});
