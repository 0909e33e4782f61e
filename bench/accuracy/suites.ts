import { expectations } from "./expectations.ts";
import { f1, mean, overlap } from "./metrics/basics.ts";
import { boxScores, type Sides } from "./metrics/boxes.ts";
import { type Cell, tableScores } from "./metrics/cells.ts";
import { type Formulas, formulaScores } from "./metrics/formulas.ts";
import { markdownScores } from "./metrics/markdown.ts";
import { articleScores, foldedWords, hasSameWords } from "./metrics/words.ts";
import { type Box, ofArticle, ofDocument, type Suite, type Word } from "./suite.ts";

type Texts<Field extends string> = Partial<Record<Field, string | null>>;
type Tables = { tables?: { cells: Cell[] }[] };
type PlacedWord = [text: string, ...Sides];

const CELLS = ofDocument("tables { cells { row col rowSpan colSpan value } }");

const markdown: Suite<{ markdown: string }, Texts<"markdown">> = {
  query: () => ofDocument("markdown"),
  score: (truth, reply) => ({ scores: markdownScores(truth.markdown, reply.markdown ?? "") }),
};

/** Some documents have more than one right reading, and the nearest counts. */
const tables: Suite<{ readings: Cell[][][] }, Tables> = {
  query: () => CELLS,
  score(truth, reply) {
    const predicted = (reply.tables ?? []).map((table) => table.cells);
    const scores = truth.readings.map((reading) => tableScores(reading, predicted));
    return { scores: scores.reduce((a, b) => (f1(a) >= f1(b) ? a : b)) };
  },
};

function inAscii(cells: Cell[]): Cell[] {
  return cells.map((cell) => ({ ...cell, value: cell.value.normalize("NFKD").replace(/[^ -~]/g, "") }));
}

/** The truth is read from LaTeX and has no symbols, so only ASCII letters and digits count. */
const latexTables: Suite<{ tables: Cell[][] }, Tables> = {
  query: () => CELLS,
  score(truth, reply) {
    const predicted = (reply.tables ?? []).map((table) => inAscii(table.cells));
    return { scores: tableScores(truth.tables.map(inAscii), predicted) };
  },
};

const figures: Suite<
  { figures: Sides[] },
  { page?: { width: number; height: number; elements: { kind: string; box: Box }[] } }
> = {
  folder: "markdown",
  query: () => ofDocument("page(number: 1) { width height elements { kind box { x0 top x1 bottom } } }"),
  score(truth, { page }) {
    const { width = 1, height = 1, elements = [] } = page ?? {};
    const boxes = elements
      .filter((element) => element.kind === "FIGURE")
      .map(({ box }): Sides => [box.x0 / width, box.top / height, box.x1 / width, box.bottom / height]);
    return { scores: boxScores(truth.figures, boxes) };
  },
};

const formulas: Suite<Formulas, Texts<"markdown">> = {
  query: () => ofDocument("markdown"),
  score: (truth, reply) => ({ scores: formulaScores(truth, reply.markdown ?? "") }),
};

const articleBody: Suite<{ text: string }, Texts<"text">> = {
  query: () => ofArticle("text"),
  score: (truth, reply) => ({ scores: articleScores(truth.text, reply.text ?? "") }),
};

const bylines: Suite<
  { title: string | null; author: string | string[]; date: string },
  Texts<"title" | "byline" | "publishedAt">
> = {
  query: () => ofArticle("title byline publishedAt"),
  score: (truth, reply) => ({
    scores: {
      title: Number(hasSameWords(truth.title, reply.title)),
      author: Number(hasSameWords([truth.author].flat().join(" "), reply.byline?.replace(/\b(and|und)\b/g, ""))),
      date: Number(reply.publishedAt?.slice(0, 10) === truth.date),
    },
  }),
};

/** Centres within 3 points across and 4 down, and widths within 4. */
function agrees(word: Word, [text, x0, top, x1, bottom]: PlacedWord): boolean {
  return (
    Math.abs(word.x0 + word.x1 - x0 - x1) < 6 &&
    Math.abs(word.top + word.bottom - top - bottom) < 8 &&
    Math.abs(word.x1 - word.x0 - (x1 - x0)) < 4 &&
    word.text.normalize("NFKC") === text.normalize("NFKC")
  );
}

const pdfs: Suite<{ words: PlacedWord[] }, { page?: { words: Word[] } }> = {
  query: () => ofDocument("page(number: 1) { words { text x0 top x1 bottom } }"),
  score(truth, { page }) {
    const found = truth.words.map((wanted) => Number(page?.words.some((word) => agrees(word, wanted)) ?? false));
    return { scores: { opened: Number(Boolean(page)), agreement: mean(found) } };
  },
};

const formats: Suite<{ text: string }, Texts<"text">> = {
  query: () => ofDocument("text"),
  score(truth, { text }) {
    const { recall } = overlap([...new Set(foldedWords(truth.text))], foldedWords(text));
    return { scores: { opened: Number(typeof text === "string"), words: recall } };
  },
};

const scans: Suite<{ text: string }, Texts<"text">> = {
  query: () => ofDocument("text"),
  score: (truth, reply) => ({ scores: overlap(foldedWords(truth.text), foldedWords(reply.text)) }),
};

export const SUITES: Record<string, Suite> = {
  cases: expectations,
  samples: expectations,
  markdown,
  figures,
  formulas,
  tables,
  "latex-tables": latexTables,
  scans,
  news: articleBody,
  web: articleBody,
  "web-more": articleBody,
  bylines,
  "bylines-more": bylines,
  pdfs,
  formats,
};
