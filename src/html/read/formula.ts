import { collapseSpace, findDescendant, type HtmlNode, isNode, rawText } from "../markup/node.ts";
import { readMathml } from "../math/mathml.ts";

export interface PageFormula {
  latex: string;
  text: string;
  isDisplay: boolean;
}

/** What MathJax 2 draws beside the script that holds a formula's source. */
const DRAWN_BY_MATHJAX = /^(?:MathJax|mjx-chtml)/;
/** These hold a formula twice: as MathML, and in loose pieces or a picture for the eye. */
const HOLDER_CLASS = /(?:^| )(?:katex|katex-display|mwe-math-element|MathJax\w*)(?: |$)/;
const TEX_CLASS = /(?:^| )(?:math|arithmatex|latex|tex)(?: |$)/;
const DELIMITED = /\\\((.{1,2000}?)\\\)|\\\[(.{1,5000}?)\\\]|\$\$([^$]{1,5000})\$\$/gs;
const WHOLLY_DELIMITED = /^(?:\\\((.+)\\\)|\\\[(.+)\\\]|\$\$(.+)\$\$|\$([^$]+)\$|(\\begin\{.+\}))$/s;

/** The formula that an element is: MathML, what KaTeX or MathJax made of one, or TeX that waits for them. */
export function formulaOf(node: HtmlNode): PageFormula | undefined {
  const { tag, attributes } = node;
  if (tag === "math") return fromMathml(node);
  if (isTexScript(node)) return fromTex(node.children.join(""), /display/.test(attributes.type ?? ""));
  const classes = attributes.class ?? "";
  if (tag === "mjx-container" || HOLDER_CLASS.test(classes)) {
    const math = findDescendant(node, (inner) => inner.tag === "math");
    const formula = math && fromMathml(math);
    return (
      formula && {
        ...formula,
        isDisplay: formula.isDisplay || /display/i.test(classes) || attributes.display === "true",
      }
    );
  }
  if (tag !== "math-renderer" && !TEX_CLASS.test(classes)) return undefined;
  if (tag === "img") return attributes.alt ? fromTex(attributes.alt, false) : undefined;
  const match = node.children.some(isNode) ? null : WHOLLY_DELIMITED.exec(rawText(node).trim());
  return match ? fromTex(match.slice(1).join(""), !match[1] && !match[4]) : undefined;
}

/** Whether an element only draws the formula whose source follows it. */
export function isDrawnFormula(node: HtmlNode, nodes: HtmlNode[]): boolean {
  if (!DRAWN_BY_MATHJAX.test(node.attributes.class ?? "")) return false;
  const next = nodes[node.lastIndex + 1];
  const after = next && DRAWN_BY_MATHJAX.test(next.attributes.class ?? "") ? nodes[next.lastIndex + 1] : next;
  return after !== undefined && isTexScript(after);
}

/** A text of a page that loads MathJax or KaTeX, with the formulas that they would find in it. */
export function splitAtFormulas(text: string): (string | PageFormula)[] {
  const parts: (string | PageFormula)[] = [];
  let end = 0;
  for (const match of text.matchAll(DELIMITED)) {
    parts.push(text.slice(end, match.index), fromTex(match.slice(1).join(""), !match[1]));
    end = match.index + match[0].length;
  }
  return [...parts, text.slice(end)];
}

function isTexScript({ tag, attributes }: HtmlNode): boolean {
  return tag === "script" && attributes.type?.startsWith("math/tex") === true;
}

/** The author's own TeX is better than any that is made from the symbols. */
function fromMathml(math: HtmlNode): PageFormula {
  const { latex, text } = readMathml(math);
  const source = findDescendant(
    math,
    ({ tag, attributes }) => tag === "annotation" && /tex$/i.test(attributes.encoding ?? ""),
  );
  const own = source && fromTex(rawText(source), false).latex;
  const spoken = math.attributes.alttext ?? "";
  return { latex: own || latex || spoken, text: text || own || spoken, isDisplay: math.attributes.display === "block" };
}

function fromTex(source: string, isDisplay: boolean): PageFormula {
  // On one line, a comment would swallow all that follows it.
  const line = collapseSpace(source.replace(/(?<!\\)%.*\n/g, "")).trim();
  const latex = line.replace(/^\{\\(?:display|text)style (.*)\}$/, "$1").replace(/(?<!\\) $/, "");
  return { latex, text: latex, isDisplay };
}
