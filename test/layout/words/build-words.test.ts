import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { codes, edges, mappedFont, text, textsOf, wordsOf } from "../../support/pdf.ts";

describe("word breaks", () => {
  it.each([
    ["spaces", "(one two) Tj", ["one", "two"]],
    ["gaps, but not kerning", "[(o) 40 (n) -60 (e) -250 (two)] TJ", ["one", "two"]],
    ["a font change inside a word", "(un) Tj /Bold 10 Tf (believ) Tj /Mono 10 Tf (able) Tj", ["unbelievable"]],
    ["small capitals", "(T) Tj /Mono 8 Tf (ABLE) Tj", ["TABLE"]],
    ["a drop cap", "/Mono 30 Tf (O) Tj /Mono 10 Tf (nce) Tj", ["O", "nce"]],
    ["a new line", "(one) Tj 18 -12 Td (two) Tj", ["one", "two"]],
    ["a step backwards", "(one) Tj -30 0 Td (two) Tj", ["one", "two"]],
    ["a space whose width is taken back", "[(wo ) 600 (rd)] TJ", ["word"]],
    ["letter-spacing with spaces", "6 Tc (OPEN DAY) Tj", ["OPEN", "DAY"]],
    ["letter-spacing without spaces", "3 Tc [(HOW) -400 (CAN)] TJ", ["HOW", "CAN"]],
    ["letter-spacing with a kerned pair", "1.5 Tc [(T) 140 (racked text)] TJ", ["Tracked", "text"]],
    ["text on a curve", "(o) Tj .98 .2 -.2 .98 56 200 Tm (n) Tj .92 .39 -.39 .92 61.9 201.2 Tm (e) Tj", ["one"]],
    ["single letters with spaces", "(a b c d e) Tj", ["a", "b", "c", "d", "e"]],
    ["single letters in columns", "20 Tc (XXXX) Tj", ["X", "X", "X", "X"]],
    ["spaced digits", "3 Tc (1234) Tj", ["1", "2", "3", "4"]],
    ["a subscript", "(H) Tj /Mono 7 Tf -2 Ts (2) Tj /Mono 10 Tf 0 Ts (O) Tj", ["H2O"]],
    ["a unit's power", "(km) Tj /Mono 7 Tf 4 Ts (2) Tj", ["km²"]],
    ["a note mark after a word", "(paper) Tj /Mono 7 Tf 4 Ts (2) Tj", ["paper²"]],
    ["a note mark after a number", "(2010.) Tj /Mono 7 Tf 4 Ts (8) Tj", ["2010.⁸"]],
    ["a note mark before a word", "/Mono 7 Tf 4 Ts (1) Tj /Mono 10 Tf 0 Ts (See) Tj", ["1", "See"]],
    ["a word drawn in parts", "[(1) -600 (7)] TJ 0 -50 Td (next) Tj 6 50 Td (.) Tj", ["1.7", "next"]],
  ])("handles %s", async (_, operators, expected) => {
    expect(await textsOf(text(operators))).toEqual(expected);
  });

  it("gives the same words at any angle, size and position", async () => {
    const words = fc.array(fc.stringMatching(/^[a-z]{2,6}$/), { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(
      words,
      fc.integer({ min: 0, max: 359 }),
      fc.integer({ min: 2, max: 10 }),
      async (expected, degrees, size) => {
        const [cos, sin] = [Math.cos, Math.sin].map((part) => Number(part((degrees * Math.PI) / 180).toFixed(6)));
        const shown = expected.map((word) => `(${word})`).join(" -300 ");
        const found = await wordsOf(`BT /Mono ${size} Tf ${cos} ${sin} ${-sin} ${cos} 200 150 Tm [${shown}] TJ ET`);
        expect(found.map((word) => word.text)).toEqual(expected);
        for (const word of found) expect(word.fontSize).toBeCloseTo(size);
      },
    );
    await fc.assert(property, { seed: 1 });
  });
});

describe("overprinting", () => {
  it("reads text drawn twice once, as bold", async () => {
    const words = await wordsOf(text("(Balloon) Tj 0.3 0 Td (Balloon) Tj"));
    expect(words).toMatchObject([{ text: "Balloon", font: { bold: true } }]);
  });

  it("does not take a copy in the very same place for bold", async () => {
    expect(await wordsOf(text("(a1) Tj") + text("(a1) Tj"))).toMatchObject([{ text: "a1", font: { bold: false } }]);
  });

  it("finds copies that are cut differently, or lie within one operator", async () => {
    expect(await textsOf(text("(Bal) Tj 0.3 0 Td (Balloon) Tj 18 0 Td (loon) Tj"))).toEqual(["Balloon"]);
    expect(await textsOf(text("[(2) 590 (2) (7) 590 (7)] TJ"))).toEqual(["27"]);
  });

  it("keeps different texts that cross and share a letter", async () => {
    expect(await textsOf(text("(1.5) Tj 0 0 Td (2.5) Tj"))).toEqual(["1.5", "2.5"]);
  });
});

describe("spelling", () => {
  it("puts an accent on the letter under it, whichever is drawn first", async () => {
    expect(await textsOf(text("[(caf\\264) 600 (e) ( gru) 600 (\\250n)] TJ"))).toEqual(["café", "grün"]);
  });

  it("leaves an accent that stands alone", async () => {
    expect(await textsOf(text("(x^2 ~a) Tj"))).toEqual(["x^2", "~a"]);
  });

  it("dots an accented dotless i", async () => {
    const font = mappedFont(["¨", "ı"]);
    expect(await textsOf(text(`/F 10 Tf [${codes(1)} 500 ${codes(2)}] TJ`), font)).toEqual(["ï"]);
  });

  it("reads right-to-left words alike in visual and logical drawing order", async () => {
    const font = mappedFont(["ס", "פ", "ר"]);
    const visual = await wordsOf(text(`/F 10 Tf ${codes(3, 2, 1)} Tj`), font);
    const logical = await wordsOf(text(`/F 10 Tf [-1000 ${codes(1)} 1000 ${codes(2)} 1000 ${codes(3)}] TJ`), font);
    for (const words of [visual, logical]) {
      expect(words.map((word) => [word.text, edges(word)])).toEqual([["ספר", [50, 92, 65, 102]]]);
    }
  });

  it("keeps numbers, ligatures and brackets in order within a right-to-left word", async () => {
    const font = mappedFont(["(", "1", ".", "5", "\ufefb", "\ufe91", ")"]);
    expect(await textsOf(text(`/F 10 Tf ${codes(1, 2, 3, 4, 5, 6, 7)} Tj`), font)).toEqual(["(بلا1.5)"]);
  });

  it("shows a soft hyphen only where it takes up room", async () => {
    const font = mappedFont(["a", "\u00ad", "\u00ad"], "3 [0]");
    expect(await textsOf(text(`/F 10 Tf ${codes(1, 3, 1, 2)} Tj`), font)).toEqual(["aa-"]);
  });
});
