import temml from "temml";
import { describe, expect, it } from "vitest";
import {
  joinLatex,
  latexAccent,
  latexFenced,
  latexFunction,
  latexRows,
  latexScripts,
  latexText,
  toLatex,
} from "../../src/write/latex.ts";
import { ACCENTS_ABOVE, ACCENTS_BELOW, DELIMITERS, FUNCTION_NAMES, SYMBOLS } from "../../src/write/latex-symbols.ts";

function unparsed(formulas: string[]) {
  return formulas.filter((latex) => {
    try {
      temml.renderToString(latex, { throwOnError: true });
      return false;
    } catch {
      return true;
    }
  });
}

const range = (from: number, to: number) => Array.from({ length: to - from }, (_, i) => String.fromCodePoint(from + i));

describe("LaTeX", () => {
  it.each([
    ["αx ≤ β", "\\alpha x\\leq\\beta"],
    ["𝑥∈ℝ", "x\\in\\mathbb{R}"],
    ["𝐱𝜽𝜖𝜙𝒜", "\\mathbf{x}\\boldsymbol{\\theta}\\epsilon\\phi\\mathcal{A}"],
    ["50% & {$}", "50\\%\\&\\{\\$\\}"],
    ["x̂−ŷ", "\\hat{x}-\\hat{y}"],
    ["a=\u0338b", "a\\neq b"],
    ["速", "\\text{速}"],
  ])("writes %s", (text, latex) => expect(toLatex(text)).toBe(latex));

  it("builds scripts, accents, names and brackets", () => {
    expect(latexScripts("x", "i", "2")).toBe("x_{i}^{2}");
    expect(latexScripts("x^{2}", "", "3")).toBe("{x^{2}}^{3}");
    expect(latexScripts("\\left(x^{2}\\right)", "", "3")).toBe("\\left(x^{2}\\right)^{3}");
    expect([latexAccent("¯", "x"), latexAccent("¯", "xy"), latexAccent("a", "x")]).toEqual([
      "\\bar{x}",
      "\\overline{xy}",
      null,
    ]);
    expect(joinLatex([latexFunction("sin"), "x", latexFunction("erf")])).toBe("\\sin x\\operatorname{erf}");
    expect(latexFenced("{", "x", "")).toBe("\\left\\{x\\right.");
  });

  it("writes only what Temml parses", () => {
    const characters = [...SYMBOLS.keys(), ...range(0, 0x400), ...range(0x2000, 0x2300), ...range(0x1d400, 0x1d800)];
    const formulas = [
      ...characters.flatMap((sign) => [toLatex(`x${sign}${sign}y`), latexText(`x${sign}y`)]),
      ...[...DELIMITERS.keys(), "x"].map((sign) => latexFenced(sign, "x", sign)),
      ...[...ACCENTS_ABOVE.keys()].flatMap((sign) => [latexAccent(sign, "x"), latexAccent(sign, "xy")]),
      ...[...ACCENTS_BELOW.keys()].map((sign) => latexAccent(sign, "x", "below")),
      ...[...FUNCTION_NAMES].map(latexFunction),
      latexRows("matrix", [["a"], ["[b]"]]),
    ];
    expect(unparsed(formulas.map(String))).toEqual([]);
  });
});
