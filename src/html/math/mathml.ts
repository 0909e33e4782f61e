import { mathLatex } from "./math-latex.ts";
import type { MathNode } from "./math-node.ts";
import { mathText } from "./math-text.ts";

export type { MathNode };

/** A `math` element as LaTeX, and as its characters on one line. */
export function readMathml(math: MathNode): { latex: string; text: string } {
  // A prime needs something to stand on.
  const latex = mathLatex(math).replaceAll("{'", "{{}'");
  return { latex, text: mathText(math).replace(/\s+/g, " ").trim() };
}
