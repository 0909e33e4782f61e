// Compares LaTeX by what it shows: symbols, and how scripts, fractions and roots nest. Spacing, fonts,
// delimiter sizes and needless braces do not count. A proxy, and not the benchmark's own judged score.
import { difference, mean, type Scores } from "./basics.ts";

export interface Formulas {
  display: string[];
  inline: string[];
}

const words = (list: string): string[] => list.trim().split(/\s+/);
const UNSEEN = new Set(
  words(String.raw`
  \left \right \middle \big \Big \bigg \Bigg \bigl \bigr \Bigl \Bigr \biggl \biggr \Biggl \Biggr \quad \qquad \, \; \: \! ~ &
  \displaystyle \textstyle \scriptstyle \scriptscriptstyle \limits \nolimits \mathop \mathrel \mathbin \mathord \rm \bf \it \cal
  \mathrm \mathbf \mathit \mathsf \mathtt \mathcal \mathbb \mathfrak \mathscr \boldsymbol \bm \operatorname
  \text \textrm \textbf \textit \textsf \texttt \mbox \hbox`),
);
const SAME: Record<string, string> = Object.fromEntries(
  words(String.raw`
  \dfrac=\frac \tfrac=\frac \cfrac=\frac \dbinom=\binom \tbinom=\binom \le=\leq \ge=\geq \leqslant=\leq \geqslant=\geq \ne=\neq
  \to=\rightarrow \gets=\leftarrow \longrightarrow=\rightarrow \implies=\Rightarrow \Longrightarrow=\Rightarrow
  \iff=\Leftrightarrow \Longleftrightarrow=\Leftrightarrow \land=\wedge \lor=\vee \lnot=\neg \ast=* \colon=: \prime='
  \mid=| \vert=| \lvert=| \rvert=| \Vert=\| \lVert=\| \rVert=\| \parallel=\| \lbrace=\{ \rbrace=\} \lbrack=[ \rbrack=]
  \varepsilon=\epsilon \varphi=\phi \varnothing=\emptyset \setminus=\backslash \smallsetminus=\backslash \bot=\perp
  \overline=\bar \widehat=\hat \widetilde=\tilde \overrightarrow=\vec \stackrel=\overset \bmod=\mod
  \ldots=\dots \cdots=\dots \dotsc=\dots \dotsb=\dots \dotsm=\dots`).map((pair) => pair.split("=")),
);
const FUNCTION =
  /^\\((arc)?(sin|cos|tan|cot|sec|csc)h?|log|ln|lg|exp|lim(inf|sup)?|max|min|sup|inf|det|dim|ker|deg|gcd|arg|Pr|hom|mod)$/;
const FENCES: Record<string, string> = { pmatrix: "( )", bmatrix: "[ ]", vmatrix: "| |", cases: String.raw`\{ {}` };
const ARGUMENTS: Record<string, number> = {
  "\\frac": 2,
  "\\binom": 2,
  "\\overset": 2,
  "\\underset": 2,
  "\\sqrt": 1,
  "^": 1,
  _: 1,
};

function lex(latex: string): string[] {
  const plain = latex
    .replace(/\\begin\s*\{(?:array|alignedat)\}\s*\{[^}]*\}|\\(?:left|right)\s*\.|\\(?:tag|label)\{[^}]*\}/g, " ")
    .replace(
      /\\(begin|end)\s*\{(\w+)\*?\}/g,
      (_, side, name) => ` ${FENCES[name]?.split(" ")[side === "begin" ? 0 : 1] ?? ""} `,
    )
    .replace(/\\pmod\s*(\{[^{}]*\})/g, "(\\mod $1)")
    .replace(/\.\.\./g, "\\dots ")
    .replace(/\^\s*\{\s*\\prime\s*\}/g, "'");
  const found = (plain.match(/\\[a-zA-Z]+|\\.|\S/gs) ?? []).filter(
    (token) => !UNSEEN.has(token) && !/^\\\s$/.test(token),
  );
  return found.map((token) => SAME[token] ?? token);
}

/** The symbols up to the group's end, with a mark after each argument and a subscript before its superscript. */
function readGroup(tokens: string[]): string[] {
  const parts: string[][] = [];
  while (tokens.length && tokens[0] !== "}") {
    const part = readPart(tokens);
    parts.splice(part[0] === "_" && parts.at(-1)?.[0] === "^" ? -1 : parts.length, 0, part);
  }
  tokens.shift();
  const symbols = parts.flat();
  const bar = symbols.indexOf("\\over");
  return bar < 0 ? symbols : ["\\frac", ...symbols.slice(0, bar), "end", ...symbols.slice(bar + 1), "end"];
}

function readPart(tokens: string[]): string[] {
  const token = tokens.shift() ?? "";
  if (token === "{") return readGroup(tokens);
  if (FUNCTION.test(token)) return [...token.slice(1)];
  return [token, ...Array.from({ length: ARGUMENTS[token] ?? 0 }, () => [...readPart(tokens), "end"]).flat()];
}

function symbolsOf(latex: string): string[] {
  const tokens = lex(latex);
  const symbols: string[] = [];
  while (tokens.length) symbols.push(...readGroup(tokens));
  while (symbols.at(-1) === "\\\\") symbols.pop();
  return symbols;
}

function nearest(symbols: string[], among: string[][]): number {
  return Math.max(0, ...among.map((other) => 1 - difference(symbols, other)));
}

/**
 * `display` and `inline`: each true formula's similarity to the nearest one written.
 * `real`: the share written that are half like a true one.
 */
export function formulaScores(truth: Formulas, markdown: string): Scores {
  const matches = markdown.matchAll(/(?<!\\)\$\$(.+?)\$\$|(?<![\\$])\$((?:\\.|[^$\\\n])+)\$/gs);
  const written = Array.from(matches, (match) => symbolsOf(match[1] ?? match[2]));
  const [display, inline] = [truth.display, truth.inline].map((list) => list.map(symbolsOf));
  return {
    display: mean(display.map((symbols) => nearest(symbols, written))),
    inline: mean(inline.map((symbols) => nearest(symbols, written))),
    real: mean(written.map((symbols) => Number(nearest(symbols, [...display, ...inline]) >= 0.5))),
  };
}
