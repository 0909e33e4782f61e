import fc from "fast-check";
import { expect, test } from "vitest";
import { Slot } from "../../src/graphql/delivery/slot.ts";
import { CHUNK_BYTES, JsonWriter } from "../../src/server/answer/json-writer.ts";
import { ValueCounter } from "../../src/server/guards/large-json.ts";

const field = (alias, below?) => ({ alias, lead: `"${alias}":`, below });
const ORDER = [field("a"), field("b", [field("c"), field("d", [field("e")])])];

function written(value, slot?) {
  const writer = new JsonWriter(() => {});
  const chunks = [...writer.write(value, ORDER, slot), writer.flush()];
  return { chunks, text: Buffer.concat(chunks).toString() };
}

test("the bytes are those of JSON.stringify", () => {
  const leaf = fc.jsonValue({ stringUnit: "binary" });
  const some = (fields) => {
    const object = fc.option(fc.record(fields, { requiredKeys: [] }));
    return fc.oneof(object, fc.array(object));
  };
  const value = some({ a: leaf, b: some({ c: leaf, d: some({ e: leaf }) }) });
  fc.assert(
    fc.property(value, (data) => void expect(written(data).text).toBe(JSON.stringify(data))),
    { seed: 1, numRuns: 300 },
  );
});

test("long strings, long lists and ready JSON come in bounded chunks", () => {
  const [a, c] = [`"${"😀".repeat(CHUNK_BYTES)}`, Array.from({ length: 200_000 }, (_, n) => n)];
  const root = new Slot();
  root.at(["b", 1, "d"]).json = Buffer.from(JSON.stringify(c));
  const { chunks, text } = written({ a, b: [{ c }, { d: [] }] }, root);
  expect(JSON.parse(text)).toEqual({ a, b: [{ c }, { d: c }] });
  expect(Math.max(...chunks.map(({ length }) => length))).toBeLessThan(3 * CHUNK_BYTES);
});

test("a body's values are counted outside its strings, wherever it is cut", () => {
  const property = fc.property(fc.array(fc.string({ unit: fc.constantFrom(...'"\\,[{a') })), fc.nat(), (texts, cut) => {
    const body = Buffer.from(JSON.stringify(texts));
    const counter = new ValueCounter();
    counter.add(body.subarray(0, cut % body.length));
    expect(counter.add(body.subarray(cut % body.length))).toBe(Math.max(1, texts.length));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
