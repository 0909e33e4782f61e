import { charactersOf, gridOf, isShown, type MathNode, partsOf, TOKEN_TAGS, unfold } from "./math-node.ts";

const RELATION = /^[=<>≤≥≠≈≡∈→⇒]$/;
const ONE_TERM = /^(?:[\d.]+|.\p{M}*|\([^()]*\))$/u;
const ACCENT = /^[\p{M}\p{Sk}\p{Lm}~‾_→⏞⏟]$/u;

/** A formula as people type it on one line, so that a fraction or an exponent never reads as a product. */
export function mathText(node: MathNode): string {
  if (!isShown(node)) return "";
  if (TOKEN_TAGS.has(node.tag)) return charactersOf(node).replace(RELATION, " $& ");
  if (node.tag === "mtable") {
    return gridOf(node)
      .map((row) => row.map(mathText).join(" "))
      .join("; ");
  }
  const parts = (node.tag === "mfenced" ? unfold(node) : partsOf(node)).map(mathText);
  const [first = "", second = "", third = ""] = parts;
  switch (node.tag) {
    case "mfrac":
      return `${term(first)}/${term(second)}`;
    case "msqrt":
      return `√${term(row(parts))}`;
    case "mroot":
      return `${term(first)}^(1/${term(second)})`;
    case "msub":
    case "munder":
      return first + script("_", second);
    case "msup":
    case "mover":
      return first + script("^", second);
    case "msubsup":
    case "munderover":
      return first + script("_", second) + script("^", third);
    case "mmultiscripts": {
      const divider = partsOf(node).findIndex(({ tag }) => tag === "mprescripts");
      const [after, before] = divider < 0 ? [parts.slice(1), []] : [parts.slice(1, divider), parts.slice(divider + 1)];
      const scripts = (pairs: string[]): string => pairs.map((text, at) => script(at % 2 ? "^" : "_", text)).join("");
      return row([scripts(before), first + scripts(after)]);
    }
    case "mstack":
    case "mlongdiv":
    case "msgroup":
      return parts.filter(Boolean).join("; ");
    case "mspace":
      return " ";
    default:
      return row(parts);
  }
}

/** A space keeps 2 and 1/2 from reading as 21/2, and x^2 and y as x^2y. */
function row(parts: string[]): string {
  const runsOn = (before: string, part: string): boolean =>
    /^[\p{L}\d]/u.test(part) && /[\p{L}\d]/u.test(before.slice(-1)) && /[/^_√]|\p{L}{2}/u.test(`${before} ${part}`);
  return parts.map((part, index) => (index > 0 && runsOn(parts[index - 1], part) ? ` ${part}` : part)).join("");
}

function term(text: string): string {
  return ONE_TERM.test(text.trim()) ? text.trim() : `(${text.trim()})`;
}

function script(sign: string, text: string): string {
  if (/^[′″‴']*$/.test(text)) return text;
  return ACCENT.test(text.trim()) ? "" : sign + term(text.replaceAll(" ", ""));
}
