import {
  joinLatex,
  latexAccent,
  latexFenced,
  latexFont,
  latexFunction,
  latexRows,
  latexScripts,
  latexText,
  type MathFont,
  toLatex,
} from "../../write/latex.ts";
import { DELIMITERS, FUNCTION_NAMES, isLargeOperator } from "../../write/latex-symbols.ts";
import { charactersOf, gridOf, isShown, type MathNode, partsOf, TOKEN_TAGS, unfold } from "./math-node.ts";

const FONTS = new Map<string | undefined, MathFont>([
  ["bold", "mathbf"],
  ["bold-italic", "boldsymbol"],
  ["double-struck", "mathbb"],
  ["script", "mathcal"],
  ["bold-script", "mathcal"],
  ["fraktur", "mathfrak"],
  ["bold-fraktur", "mathfrak"],
  ["sans-serif", "mathsf"],
  ["monospace", "mathtt"],
]);
/** By their brackets. */
const ENVIRONMENTS = new Map([
  ["()", "pmatrix"],
  ["[]", "bmatrix"],
  ["{}", "Bmatrix"],
  ["||", "vmatrix"],
  ["‖‖", "Vmatrix"],
  ["{", "cases"],
]);
const ENCLOSURES: [notation: RegExp, command: string][] = [
  [/box|circle/, "\\boxed"],
  [/strike/, "\\cancel"],
  [/radical/, "\\sqrt"],
  [/bottom/, "\\underline"],
  [/top|longdiv|actuarial/, "\\overline"],
];
const WRAPPERS = new Set(["mrow", "mstyle", "mpadded", "mtd"]);
const OPENING = /^[([{⟨⌊⌈⟦|‖∣∥]?$/;
const CLOSING = /^[)\]}⟩⌋⌉⟧|‖∣∥]?$/;
const TALL = /\\(?:frac|binom|begin|sum|prod|int)/;
/** The narrowest space, in ems, that each command stands for. */
const SPACES: [ems: number, command: string][] = [
  [2, "\\qquad"],
  [1, "\\quad"],
  [0.25, "\\;"],
  [0.1, "\\,"],
];

/** Presentation MathML as LaTeX. An element that it does not know gives its content. */
export function mathLatex(node: MathNode | undefined, outerVariant?: string): string {
  if (!node || !isShown(node)) return "";
  const variant = node.attributes.mathvariant ?? outerVariant;
  if (TOKEN_TAGS.has(node.tag)) return token(node, variant);
  const parts = node.tag === "mfenced" ? unfold(node) : partsOf(node);
  const part = (index: number): string => mathLatex(parts[index], variant);
  switch (node.tag) {
    case "mfrac":
      return `${isUnruled(node) ? "\\genfrac{}{}{0pt}{}" : "\\frac"}{${part(0)}}{${part(1)}}`;
    case "msqrt":
      return `\\sqrt{${row(parts, variant)}}`;
    case "mroot":
      return `\\sqrt[${part(1).replace(/^.*[\]{].*$/s, "{$&}")}]{${part(0)}}`;
    case "msub":
      return scripts(part(0), part(1), "");
    case "msup":
      return scripts(part(0), "", part(1));
    case "msubsup":
      return scripts(part(0), part(1), part(2));
    case "munder":
      return stack(parts[0], parts[1], undefined, variant);
    case "mover":
      return stack(parts[0], undefined, parts[1], variant);
    case "munderover":
      return stack(parts[0], parts[1], parts[2], variant);
    case "mmultiscripts":
      return multiscripts(parts, variant);
    case "mtable":
      return table(node, isAligned(node) ? "aligned" : "matrix", variant);
    case "mstack":
    case "mlongdiv":
    case "msgroup":
      return latexRows(
        "matrix",
        parts.map((line) => [mathLatex(line, variant)]).filter(([latex]) => latex),
      );
    case "menclose": {
      const command = ENCLOSURES.find(([notation]) => notation.test(node.attributes.notation ?? "longdiv"))?.[1];
      return `${command ?? ""}{${row(parts, variant)}}`;
    }
    case "mspace":
      return SPACES.find(([ems]) => Number(/^([\d.]+)em$/.exec(node.attributes.width ?? "")?.[1]) >= ems)?.[1] ?? "";
    default:
      return row(parts, variant);
  }
}

function token(node: MathNode, variant: string | undefined): string {
  const text = charactersOf(node);
  if (node.tag === "mtext" || node.tag === "ms") return text.trim() ? latexText(text) : toLatex(text);
  const font = FONTS.get(variant);
  if (font) return latexFont(font, toLatex(text));
  const isName = /^[a-z]{2,}$/i.test(text) && variant !== "italic";
  if (isName && (node.tag === "mo" || FUNCTION_NAMES.has(text))) return latexFunction(text);
  return isName || (variant === "normal" && /^[a-z]$/i.test(text)) ? latexFont("mathrm", text) : toLatex(text);
}

function row(parts: MathNode[], variant: string | undefined): string {
  const [open, close] = [fenceOf(parts[0], OPENING), fenceOf(parts.at(-1), CLOSING)];
  const inside = parts.slice(1, close === undefined ? undefined : -1);
  const lone = open !== undefined && inside.length === 1 ? unwrap(inside[0]) : undefined;
  const environment = ENVIRONMENTS.get(`${open}${close ?? ""}`);
  if (lone?.tag === "mtable" && environment) return table(lone, environment, variant);
  if (lone?.tag === "mfrac" && isUnruled(lone) && environment === "pmatrix") {
    const [top, bottom] = partsOf(lone);
    return `\\binom{${mathLatex(top, variant)}}{${mathLatex(bottom, variant)}}`;
  }
  const latex = parts.map((part) => mathLatex(part, variant));
  const isPair = open !== undefined && close !== undefined && parts.length > 2;
  // In "(a)(b)", the outer brackets are not a pair.
  if (!isPair || inside.some((part) => fenceOf(part, CLOSING)) || !latex.some((part) => TALL.test(part))) {
    return joinRow(latex);
  }
  return latexFenced(open, joinRow(latex.slice(1, -1)), close);
}

function joinRow(all: string[]): string {
  const parts = all.filter(Boolean);
  return joinLatex(
    parts.map((part, at) => {
      // TeX sets a function's name apart by itself.
      if (part === "\\," && [parts[at - 1], parts[at + 1]].some(isFunction)) return "";
      // A prime is a superscript, which must not follow another.
      return part[0] === "'" && /[_^]/.test(parts[at - 1] ?? "") ? `{}${part}` : part;
    }),
  );
}

function isFunction(latex: string | undefined): boolean {
  return FUNCTION_NAMES.has(/^\\([a-zA-Z]+)/.exec(latex ?? "")?.[1] ?? "");
}

function fenceOf(node: MathNode | undefined, signs: RegExp): string | undefined {
  const sign = node?.tag === "mo" ? charactersOf(node).replace("∣", "|").replace("∥", "‖") : undefined;
  return sign !== undefined && signs.test(sign) && (!sign || DELIMITERS.has(sign)) ? sign : undefined;
}

function unwrap(node: MathNode): MathNode {
  const parts = WRAPPERS.has(node.tag) ? partsOf(node).filter(({ tag }) => tag !== "mspace") : [];
  return parts.length === 1 ? unwrap(parts[0]) : node;
}

function isUnruled(fraction: MathNode): boolean {
  return Number.parseFloat(fraction.attributes.linethickness ?? "") === 0;
}

function scripts(base: string, below: string, above: string): string {
  const isPrimed = /^'+$/.test(above) && !/[_^']/.test(base);
  if (isPrimed) return latexScripts(base, below, "") + above;
  return latexScripts(base, below, above.replace(/'/g, "\\prime ").trim());
}

/** What stands under and over a base: limits, accents or labels. */
function stack(
  base: MathNode | undefined,
  under: MathNode | undefined,
  over: MathNode | undefined,
  variant?: string,
): string {
  let latex = mathLatex(base, variant);
  const name = base && unwrap(base).tag !== "mrow" ? charactersOf(base) : "";
  const isBraced = [under, over].some((mark) => mark && /^[⏞⏟]$/.test(charactersOf(mark)));
  const takesLimits = isLargeOperator(name) || FUNCTION_NAMES.has(name) || /^\\(?:over|under)brace/.test(latex);
  if (takesLimits && !isBraced) return scripts(latex, mathLatex(under, variant), mathLatex(over, variant));
  if (under)
    latex = latexAccent(charactersOf(under), latex, "below") ?? `\\underset{${mathLatex(under, variant)}}{${latex}}`;
  if (over) latex = latexAccent(charactersOf(over), latex) ?? `\\overset{${mathLatex(over, variant)}}{${latex}}`;
  return latex;
}

/** A base, pairs of scripts after it, and then the pairs before it. */
function multiscripts(parts: MathNode[], variant: string | undefined): string {
  const divider = parts.findIndex(({ tag }) => tag === "mprescripts");
  const attach = (base: string, pairs: MathNode[]): string => {
    const [below, above] = [0, 1].map((side) =>
      row(
        pairs.filter((_, index) => index % 2 === side),
        variant,
      ),
    );
    return scripts(base, below, above);
  };
  const after = attach(mathLatex(parts[0], variant), parts.slice(1, divider < 0 ? undefined : divider));
  return divider < 0 ? after : joinRow([attach("", parts.slice(divider + 1)), after]);
}

function isAligned(node: MathNode): boolean {
  const firstCell = gridOf(node)[0]?.[0]?.attributes;
  return /right/.test(`${node.attributes.columnalign?.split(" ")[0]} ${firstCell?.columnalign} ${firstCell?.class}`);
}

function table(node: MathNode, environment: string, variant: string | undefined): string {
  const rows = gridOf(node).map((cells) => cells.map((cell) => mathLatex(cell, variant)));
  if (environment !== "cases" || rows.every((cells) => cells.length <= 2)) return latexRows(environment, rows);
  return latexFenced("{", latexRows("matrix", rows), "");
}
