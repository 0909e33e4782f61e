import { mathLatex } from "./math-latex.ts";
import type { MathNode } from "./math-node.ts";
import { mathText } from "./math-text.ts";

export type { MathNode };

/** A `math` element as LaTeX, and as its characters on one line. */
export function readMathml(math: MathNode): { latex: string; text: string } {
  return { latex: mathLatex(math), text: mathText(math).replace(/\s+/g, " ").trim() };
}
