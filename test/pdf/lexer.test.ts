import fc from "fast-check";
import { expect, it } from "vitest";
import { END_OF_DATA, Lexer, NUMBER, packKeyword } from "../../src/pdf/lexer.ts";

function operandsOf(source: string) {
  const lexer = new Lexer();
  lexer.seek(Buffer.from(`${source} Tj`, "latin1"), 0);
  expect(lexer.readOperator()).toBe(packKeyword("Tj"));
  return Array.from({ length: lexer.count }, (_, index) =>
    lexer.kinds[index] === NUMBER ? lexer.numbers[index] : lexer.stringAt(index),
  );
}

it.each([
  ["1 -2 +3 .5 -.25 4. --6", [1, -2, 3, 0.5, -0.25, 4, -6]],
  ["(a(b)c) (\\n\\051\\0612\\\r\nx\\q)", ["a(b)c", "\n)12xq"]],
  ["<41 4 2 5>", ["ABP"]],
  ["/A#20B/C1 % (comment\n7", ["A B", "C1", 7]],
])("reads %j", (source, expected) => {
  expect(operandsOf(source)).toEqual(expected);
});

it("reads back any string, in either notation", () => {
  const property = fc.property(fc.uint8Array({ maxLength: 6000, size: "max" }), (bytes) => {
    const raw = Buffer.from(bytes).toString("latin1");
    expect(operandsOf(`(${raw.replace(/[()\\]/g, "\\$&")}) <${Buffer.from(bytes).toString("hex")}>`)).toEqual([
      raw,
      raw,
    ]);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

it("reads back any decimals", () => {
  const property = fc.property(fc.array(fc.integer(), { maxLength: 6000, size: "max" }), (integers) => {
    const written = integers.map((integer) => (integer / 1000).toFixed(3));
    expect(operandsOf(written.join(" "))).toEqual(written.map(Number));
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

it("moves on through any bytes", () => {
  const lexer = new Lexer();
  const property = fc.property(fc.uint8Array({ maxLength: 200, size: "max" }), (bytes) => {
    lexer.seek(bytes, 0);
    for (let position = 0; lexer.readOperator() !== END_OF_DATA; position = lexer.position) {
      expect(lexer.position).toBeGreaterThan(position);
    }
    expect(lexer.position).toBeGreaterThanOrEqual(bytes.length);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
