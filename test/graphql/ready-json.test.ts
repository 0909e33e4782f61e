import fc from "fast-check";
import { graphql } from "graphql";
import { expect, test } from "vitest";
import { Session } from "../../src/documents/session.ts";
import { rounded } from "../../src/graphql/types/geometry.ts";
import { writeWordsJson } from "../../src/graphql/write-words-json.ts";
import { schema } from "../../src/index.ts";
import { startServer } from "../support/server.ts";

const NAMES = ["text", "pageNumber", "x0", "top", "x1", "bottom", "fontSize", "fontName", "confidence", "__typename"];
const FONTS = [null, "Times", `A "long" name in \\ ${"明朝".repeat(30)}`];

test("the bytes are those of JSON.stringify", () => {
  const coordinate = fc.oneof(
    fc.float({ min: -50, max: 2000, noNaN: true }),
    fc.float({ noNaN: true, noDefaultInfinity: true }),
  );
  const word = fc.record({
    text: fc.oneof(fc.string({ minLength: 1 }), fc.string({ unit: "binary", minLength: 1 }), fc.constant("\ud800\0\0")),
    box: fc.tuple(coordinate, coordinate, coordinate, coordinate),
    traits: fc.tuple(coordinate, fc.nat(FONTS.length - 1), fc.float({ min: 0, max: 1 })),
  });
  const property = fc.property(fc.array(word), fc.array(fc.constantFrom(...NAMES)), (words, names) => {
    let end = 0;
    const spans = words.flatMap(({ text }) => {
      end += text.length;
      return [end - text.length, end];
    });
    const page = {
      text: words.map(({ text }) => text).join(""),
      spans: Uint32Array.from(spans),
      boxes: Float32Array.from(words.flatMap(({ box }) => box)),
      traits: Float32Array.from(words.flatMap(({ traits }) => traits)),
      fontNames: FONTS,
    };
    const expected = words.map(({ text, box, traits: [size, font, confidence] }) => {
      const values = [text, 7, ...box.map(rounded), rounded(size), FONTS[font], rounded(confidence), "Word"];
      return Object.fromEntries(names.map((name, at) => [`f${at}`, values[NAMES.indexOf(name)]]));
    });
    const fields = names.map((name, at) => ({ alias: `f${at}`, name }));
    expect(writeWordsJson(page, 7, fields).toString()).toBe(JSON.stringify(expected));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("the answer over HTTP is the plain executor's, with every field, fragments, aliases and directives", async () => {
  const { data, services } = await startServer();
  const everyField = Object.keys((schema.getType("Word") as any).getFields()).join(" ");
  const source = `query ($no: Boolean! = false) { document(source: { path: "report.pdf" }) { pages {
      all: words { ${everyField} __typename }
      words { left: x0 ...Edges top @include(if: $no) }
      words { ... on Word { text } }
      render(width: 20) { base64 dataUrl }
    } } }
    fragment Edges on Rect { x1 bottom }`;
  const plain = await graphql({ schema, source, contextValue: { session: new Session(services) } });
  expect(plain.errors).toBeUndefined();
  expect(JSON.stringify(await data(source))).toBe(JSON.stringify(plain.data));
});
