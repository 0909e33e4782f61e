import fc from "fast-check";
import temml from "temml";
import { expect, test } from "vitest";
import { parseHtml } from "../../src/html/markup/parse-html.ts";
import { type MathNode, readMathml } from "../../src/html/math/mathml.ts";
import { DEFAULT_LIMITS } from "../../src/model/limits.ts";

const typeset = (latex: string) => temml.renderToString(latex, { throwOnError: true, displayMode: true });
const read = (mathml: string) => readMathml(parseHtml(mathml, DEFAULT_LIMITS).body);

test.each(
  String.raw`\frac{a+b}{c}
  x_{i}^{2}+y'
  \sqrt{x}+\sqrt[3]{y}
  \sum_{i=1}^{n}i
  \int_{0}^{\infty}e^{-x}
  \lim_{x\rightarrow0}\sin x
  \hat{x}+\vec{v}+\overline{ab}
  \underbrace{a+b}_{n}
  \left(\frac{a}{b}\right)^{2}
  \binom{n}{k}
  \mathbb{R}\times\mathbf{x}
  \text{if }\alpha\leq\beta
  \overset{a}{=}
  \begin{pmatrix}a & b \\ c & d\end{pmatrix}
  \begin{cases}1 & x \\ 0 & y\end{cases}
  \begin{aligned}a & =b \\ c & =d\end{aligned}`.split(/\n +/),
)("%s comes back from its MathML", (latex) => {
  expect(read(typeset(latex)).latex).toBe(latex);
});

test.each([
  ["<mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><mi>b</mi></mfrac>", "\\frac{a+1}{b}", "(a+1)/b"],
  ["<mn>2</mn><mfrac><mn>1</mn><mn>2</mn></mfrac>", "2\\frac{1}{2}", "2 1/2"],
  ["<msup><mn>10</mn><mn>5</mn></msup><mi>x</mi><mo>=</mo><mn>1</mn>", "10^{5}x=1", "10^5 x = 1"],
  [
    "<mstack><mn>12</mn><mn>34</mn><msline/><mn>46</mn></mstack>",
    "\\begin{matrix}12 \\\\ 34 \\\\ 46\\end{matrix}",
    "12; 34; 46",
  ],
  ["<mover><munder><mi>a</mi><mo>⏟</mo></munder><mo>⏞</mo></mover>", "\\overbrace{\\underbrace{a}}", "a"],
  ["<mi>f</mi><mfenced><mi>a</mi><mi>b</mi></mfenced>", "f(a,b)", "f(a,b)"],
  ["<mmultiscripts><mi>C</mi><mprescripts/><none/><mn>14</mn></mmultiscripts>", "{}^{14}C", "^14 C"],
  ["<semantics><mi>a</mi><annotation encoding=StarMath>b</annotation></semantics><mphantom>c</mphantom>", "a", "a"],
])("%s", (mathml, latex, text) => {
  expect(read(`<math>${mathml}</math>`)).toEqual({ latex, text });
});

test("any MathML gives LaTeX that parses", () => {
  const TAGS =
    `mrow mfrac msqrt mroot msub msup msubsup munder mover munderover mmultiscripts mprescripts mtable mtr mtd
    mfenced menclose mspace semantics`.split(/\s+/);
  const attributes = fc.constantFrom(
    {},
    {},
    { mathvariant: "bold" },
    { linethickness: "0" },
    { width: "1em" },
    { open: "{", close: "" },
  );
  const characters = fc.constantFrom(
    ..."x 12 sin lim ab α ∑ ∫ ( ) [ ] { } | ^ _ ′ ¯ ⏞ → & % # $ \\ ~ * ° ² 𝐱 é 水".split(" "),
    "",
  );
  const token = fc.record({
    tag: fc.constantFrom("mi", "mn", "mo", "mo", "mtext"),
    attributes,
    children: fc.tuple(characters),
  });
  const { node } = fc.letrec<{ node: MathNode }>((tie) => ({
    node: fc.oneof(
      { maxDepth: 3 },
      token,
      fc.record({ tag: fc.constantFrom(...TAGS), attributes, children: fc.array(tie("node"), { maxLength: 4 }) }),
    ),
  }));
  const property = fc.property(fc.array(node, { maxLength: 4 }), (children) => {
    expect(typeset(readMathml({ tag: "math", attributes: {}, children }).latex)).toContain("<math");
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
