import { readFileSync } from "node:fs";
import fc from "fast-check";
import temml from "temml";
import { describe, expect, it } from "vitest";
import { findFormulas } from "../../src/layout/formulas/find-formulas.ts";
import { sharedArrangement } from "../../src/layout/order/arrange-page.ts";
import { readPage } from "../../src/layout/read-page.ts";
import { structurePage } from "../../src/layout/structure-page.ts";
import type { PageContent } from "../../src/model/page-content.ts";
import { contentOf, onePage, stream, text } from "../support/pdf.ts";
import { markdownOfPdf } from "./read-pdf.ts";

const r = String.raw;

function formulasOf(content: PageContent) {
  const { formulas, rest } = findFormulas(content);
  const inlines = new Set(rest.words.flatMap((word) => word.inlines ?? []));
  return {
    display: formulas.map((formula) => formula.read()),
    inline: [...inlines].filter((inline) => inline.kind === "formula"),
  };
}

function expectToParse({ display, inline }: ReturnType<typeof formulasOf>) {
  for (const { latex } of [...display, ...inline]) {
    expect(() => temml.renderToString(latex, { throwOnError: true, displayMode: true }), latex).not.toThrow();
  }
}

describe.each(["kinds", "kinds-times"])("%s.pdf", (name) => {
  const bytes = readFileSync(`fixtures/formulas/${name}.pdf`);

  it("gives each displayed formula as LaTeX that parses, with its number apart", async () => {
    const found = formulasOf(await contentOf(bytes));
    expect(found.display.map(({ latex }) => latex)).toEqual([
      r`x=\frac{-b\pm\sqrt{b^{2}-4ac}}{2a}`,
      r`\sum_{i=1}^{n}\prod_{\substack{j<i \\ j>0}}a_{ij}=\int_{0}^{\infty}e^{-t^{2}}dt+\lim_{n\rightarrow\infty}\sqrt[3]{n}`,
      r`\left(\frac{1}{1+\frac{1}{x}}\right)^{2}\notin\begin{pmatrix}a & b \\ c & d\end{pmatrix}` +
        r`\begin{vmatrix}1 & 0 & \cdots \\ 0 & \frac{1}{2} & 0 \\ \vdots & 0 & \ddots\end{vmatrix}\binom{n}{k}`,
      r`|x|=\begin{cases}x & \text{if }x\geq0 \\ -x & \mathrm{otherwise}\end{cases}`,
      r`\begin{aligned}(a+b)^{2} & =(a+b)(a+b) \\  & =a^{2}+2ab+b^{2}\end{aligned}`,
      r`\vec{v}'=\widetilde{xy}+\left\|\frac{\dot{u}}{2}\right\|+\underbrace{1+\cdots+1}_{n}\overset{f}{\longrightarrow}\frac{dy}{dx}|_{x=0}`,
    ]);
    expect(found.display[0].number).toBe("(1)");
    expect(found.display[0].text.replaceAll(" ", "")).toBe("x=(−b±√(b²−4ac))/2a");
    expectToParse(found);
  });

  it("writes formulas in their sentence, and leaves prices, code and italic prose as text", async () => {
    expect((await markdownOfPdf(bytes)).split("\n")[0]).toBe(
      r`A ticket costs \$5 and a pass costs \$40, which is *a fair price in a small town* for the year. ` +
        "Call `f(x) = 2*x` or pick_n_best to see it. " +
        r`The $k$-th tide (at height $h_{k}$) comes when $\alpha_{i}^{2}+\beta\leq\frac{1}{2}$, ` +
        r`for $x\in\mathbb{R}^{n}$ and $f:A\mapsto\mathcal{B}$. The basin holds 4 × 10<sup>5</sup> litres, ` +
        r`or 12% more than it did in 2019, and $\hat{y}\neq\overline{AB}$ on most days of it.`,
    );
  });

  it("keeps every word, with its own box, in the page's text", async () => {
    const content = await contentOf(bytes);
    const lefts = readPage(content).boxes.filter((_, index) => index % 4 === 0);
    expect(lefts.sort()).toEqual(
      Float32Array.from(
        content.words.flatMap((word) => word.parts ?? word),
        ({ x0 }) => x0,
      ).sort(),
    );
  });
});

describe("without fonts of mathematics", () => {
  it("reads a fraction beside an equals sign", async () => {
    expect(await markdownOfPdf(readFileSync("fixtures/cases/stacked-fraction.pdf"))).toContain(
      r`$$\mathrm{Refund}=\frac{\text{Days remaining}}{365}\times\mathrm{Premium}$$`,
    );
  });

  it("leaves a sum that is ruled off, and the page itself, alone", async () => {
    const content = await contentOf(onePage(`${text("/F 10 Tf (100) Tj 0 -14 Td (250) Tj")} 50 196 17 .5 re f`));
    expect(findFormulas(content)).toEqual({ formulas: [], rest: content });
  });
});

it("writes LaTeX that parses, and loses no word, however signs and bars are strewn", async () => {
  const signs = [..."xy2=+(){}[]|,.^_%$#&\\∑∫√′ˆ→…⎛⎝⎧⎩︸︷", "\u0338", "lim", "for", "mod"];
  const hex = (value: string) => Buffer.from(value, "utf16le").swap16().toString("hex");
  const map = signs.map((sign, index) => `<${(index + 33).toString(16)}> <${hex(sign)}>`);
  const font = (name: string) => `<< /Subtype /Type1 /BaseFont /${name} /ToUnicode 5 0 R >>`;
  const parts = {
    font: `${font("CMMI10")} /E ${font("CMEX10")} /R ${font("CMR10")}`,
    objects: [stream(`${map.length} beginbfchar ${map.join(" ")} endbfchar`)],
  };
  const glyph = fc.record({
    code: fc.integer({ min: 33, max: 32 + signs.length }),
    face: fc.constantFrom("F", "F", "E", "R"),
    size: fc.constantFrom(10, 10, 7, 5),
    step: fc.constantFrom(5, 5, 8, 0, -5, 16),
    rise: fc.constantFrom(0, 0, 0, 4, -2, 7, -7, -14),
    bar: fc.constantFrom(0, 0, 0, 5, 10),
  });
  let written = 0;
  const property = fc.asyncProperty(fc.array(glyph, { minLength: 3, maxLength: 30, size: "max" }), async (glyphs) => {
    let x = 150;
    const drawn = glyphs.map(({ code, face, size, step, rise, bar }) => {
      x += step;
      const shown = `BT /${face} ${size} Tf ${x} ${150 + rise} Td <${code.toString(16)}> Tj ET`;
      return bar ? `${shown} ${x} 152.3 ${bar} .4 re f` : shown;
    });
    const content = await contentOf(onePage(drawn.join(" "), parts));
    const found = formulasOf(content);
    expectToParse(found);
    written += found.display.length + found.inline.length;
    const { formulas, rest } = findFormulas(content);
    expect(formulas.flatMap(({ words }) => words).length + rest.words.length).toBe(content.words.length);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
  expect(written).toBeGreaterThan(200);
});

it("gives a page's text and its structure the same, whichever is asked for first", async () => {
  const content = await contentOf(readFileSync("fixtures/formulas/kinds.pdf"));
  const [textFirst, treeFirst] = [sharedArrangement(content), sharedArrangement(content)];
  textFirst("text");
  treeFirst("tree");
  expect(structurePage(content, undefined, undefined, textFirst("tree"))).toEqual(structurePage(content));
  expect(readPage(content, treeFirst("text"))).toEqual(readPage(content));
});
