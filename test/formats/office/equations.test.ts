import temml from "temml";
import { expect, test } from "vitest";
import { docxOf } from "../../../bench/inputs/packages.ts";
import { treeOf } from "../../support/read-file.ts";

const r = (text: string, settings = "") => `<m:r><m:rPr>${settings}</m:rPr><m:t>${text}</m:t></m:r>`;
const m = (name: string, ...content: string[]) => `<m:${name}>${content.join("")}</m:${name}>`;
const set = (name: string, value: string) => `<m:${name} m:val="${value}"/>`;
const e = (text: string) => m("e", r(text));
const read = async (content: string) => treeOf("a.docx", docxOf(`<w:p>${content}</w:p>`));

test.each([
  [m("sSubSup", e("x"), m("sub", r("i")), m("sup", r("2"))), "x_{i}^{2}"],
  [m("rad", m("deg"), e("2π")) + m("rad", m("deg", r("3")), e("x")), String.raw`\sqrt{2\pi}\sqrt[3]{x}`],
  [m("nary", m("naryPr", set("chr", "∑")), m("sub", r("i=1")), m("sup", r("n")), e("i")), String.raw`\sum_{i=1}^{n}i`],
  [m("nary", m("sub"), m("sup"), e("xdx")), String.raw`\int xdx`],
  [m("func", m("fName", m("limLow", e("lim"), m("lim", r("n→∞")))), e("a")), String.raw`\lim_{n\rightarrow\infty}a`],
  [
    m("d", m("e", m("f", m("fPr", set("type", "noBar")), m("num", r("n")), m("den", r("k"))))),
    String.raw`\binom{n}{k}`,
  ],
  [m("acc", e("x")) + m("bar", m("barPr", set("pos", "top")), e("ab")), String.raw`\hat{x}\overline{ab}`],
  [
    m(
      "d",
      m("dPr", set("begChr", "["), set("endChr", "]")),
      m("e", m("m", m("mr", e("1"), e("0")), m("mr", e("0"), e("1")))),
    ),
    String.raw`\begin{bmatrix}1 & 0 \\ 0 & 1\end{bmatrix}`,
  ],
  [m("eqArr", e("a&amp;=b"), e("&amp;=c")), String.raw`\begin{aligned}a & =b \\  & =c\end{aligned}`],
  [r("R", set("scr", "double-struck")) + r("50% off", "<m:nor/>"), String.raw`\mathbb{R}\text{50\% off}`],
])("equation %#", async (content, latex) => {
  expect(await read(m("oMath", content))).toMatchObject([{ kind: "formula", latex }]);
  expect(temml.renderToString(latex, { throwOnError: true })).toContain("<math");
});

test("a displayed equation breaks its paragraph, and keeps its number apart", async () => {
  const equation = m("oMathPara", m("oMath", m("eqArr", m("e", r("a=b#"), m("d", e("3.1"))))));
  expect(await read(`<w:r><w:t>So</w:t></w:r>${equation}`)).toMatchObject([
    { kind: "paragraph" },
    { kind: "formula", latex: "a=b", number: "(3.1)" },
  ]);
});
