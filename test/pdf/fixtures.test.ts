import fc from "fast-check";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { describe, expect, it } from "vitest";
import { DEFAULT_LIMITS } from "../../src/model/limits.ts";
import type { PageContent } from "../../src/model/page-content.ts";
import { QuireError } from "../../src/model/problem.ts";
import { PDFJS_FOLDER } from "../../src/pdf/assets.ts";
import { pageBytes } from "../../src/pdf/content/page-bytes.ts";
import { PdfDocument } from "../../src/pdf/document.ts";
import { contentOf, onePage, openPdf } from "../support/pdf.ts";
import { PDF_FIXTURES as fixtures } from "../support/pdf-fixtures.ts";

const characters = (text: string) => [...text.normalize("NFKD").replace(/\s/g, "")].sort().join("");
const distinct = (text: string) => [...new Set(text)].join("");

// The core's private names shift between releases of pdf.js, and its public API does not.
// It does not know the names of TeX's signs.
it.each(fixtures.filter(({ name }) => !name.startsWith("formulas")))(
  "finds the characters that getTextContent finds in $name",
  async ({ name, bytes, password }) => {
    const data = new Uint8Array(bytes);
    // Plain pdf.js takes a password of revision 4 as bytes.
    const document = await getDocument({
      data,
      password: password?.replace("ł", "\x9b"),
      cMapUrl: `${PDFJS_FOLDER}/cmaps/`,
      verbosity: 0,
    }).promise;
    const pages = (await openPdf(bytes, { password })).pages!;
    expect(pages.count).toBe(document.numPages);
    for (let number = 1; number <= pages.count; number++) {
      const page = await document.getPage(number);
      const { items } = await page.getTextContent();
      const theirs = characters(items.map((item) => ("str" in item ? item.str : "")).join(""));
      const ours = characters((await pages.content(number)).words.map((word) => word.text).join(""));
      // It repeats overprinted text, gives what a cell's edge cuts off, and leaves out the values of form fields.
      if (name.includes("fake-bold")) expect(distinct(ours)).toBe(distinct(theirs));
      else if (name.includes("cell-overflow")) expect(characters(`${ours}Limited Services`)).toBe(theirs);
      else if (await document.getFieldObjects())
        expect([...theirs].reduce((rest, letter) => rest.replace(letter, ""), ours)).toHaveLength(
          ours.length - theirs.length,
        );
      else expect(ours).toBe(theirs);
    }
    await document.destroy();
  },
);

describe("fuzzing", () => {
  const TOKENS =
    "( ) [ ] << >> < / - . 0 99999999999999999999 q Q cm Tf Tj TJ Tm Tz BI EI BDC EMC re W f Do null R".split(" ");
  const edits = fc.array(
    fc.tuple(
      fc.nat(),
      fc.nat(8),
      fc.oneof(
        fc.constantFrom(...TOKENS.map((token) => ` ${token} `)),
        fc.string({ unit: "binary-ascii", maxLength: 2 }),
      ),
    ),
    { minLength: 1, maxLength: 8 },
  );
  const mutate = (source: string, changes: [number, number, string][]) =>
    changes.reduce(
      (text, [at, cut, insert]) => text.slice(0, at % text.length) + insert + text.slice((at % text.length) + cut),
      source,
    );

  function expectSound({ words, rules, fills, drawings, images }: PageContent) {
    const isSound = ({ x0, top, x1, bottom }) => Number.isFinite(x0 + top + x1 + bottom) && x0 <= x1 && top <= bottom;
    expect([...words, ...rules, ...fills, ...drawings, ...images].filter((rect) => !isSound(rect))).toEqual([]);
    expect(words.filter((word) => !/^\S+$/.test(word.text))).toEqual([]);
  }

  it("reads any mutated content stream", async () => {
    const streams = fixtures.map(({ bytes, password }) => {
      const document = new PdfDocument(bytes, password, DEFAULT_LIMITS);
      return `${Buffer.from(pageBytes(document.page(1), document)).toString("latin1")} ${" ".repeat(80)}`;
    });
    const property = fc.asyncProperty(fc.constantFrom(...streams), edits, async (content, changes) => {
      await contentOf(onePage(mutate(content, changes))).then(expectSound, (error) => {
        expect(error.message).toContain("not drawing instructions");
      });
    });
    await fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it("answers any mutated file, or refuses it with a code", async () => {
    const files = fixtures.filter(({ password }) => !password).map(({ bytes }) => bytes.toString("latin1"));
    const property = fc.asyncProperty(fc.constantFrom(...files), edits, async (file, changes) => {
      const refused = (error: unknown) => void expect(error).toBeInstanceOf(QuireError);
      const reader = await openPdf(Buffer.from(mutate(file, changes), "latin1")).catch(refused);
      if (!reader) return;
      const pages = reader.pages!;
      await pages.content(1).then(expectSound, refused);
      const parts = [
        pages.links!(1),
        pages.blocks!(1),
        pages.tags!(1),
        reader.metadata!(),
        reader.outline!(),
        reader.members!(),
      ];
      await Promise.all(parts.map((part) => part.catch(refused)));
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
