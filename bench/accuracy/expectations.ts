import { ofArticle, ofDocument, type Suite, type Word } from "./suite.ts";

type Fields = Record<string, unknown>;

const PDF_FIELDS = `pageCount isEncrypted text markdown formFields { name value }
  page(number: 1) { width height rotation words { text x0 top x1 bottom } }`;
const ARTICLE_FIELDS =
  "title byline siteName publishedAt updatedAt lang dir canonicalUrl leadImage tags categories text html markdown";
const OTHER_FIELDS = "text markdown children { name text children { name text } }";

/** Fonts differ on how far a box reaches above and below the baseline. */
const SIDE_SLACK = [
  ["x0", 0],
  ["x1", 0],
  ["top", 1.5],
  ["bottom", 1.5],
] as const;

function searchable(field: string, got: Fields): string | undefined {
  if (field === "children") return JSON.stringify(got.children);
  const value = got[field] as string | undefined;
  return field === "markdown" ? value?.replaceAll("**", "") : value;
}

function hasWord(words: Word[], wanted: Word & { tolerance: number }): boolean {
  const isInPlace = (word: Word): boolean =>
    SIDE_SLACK.every(([side, slack]) => Math.abs(word[side] - wanted[side]) <= wanted.tolerance + slack);
  return words.some((word) => word.text === wanted.text && isInPlace(word));
}

function isMet(key: string, wanted: unknown, got: Fields): boolean {
  const [, field, test] = key.match(/^(\w+?)(Contains|Lacks)$/) ?? [];
  if (field)
    return (wanted as string[]).every((part) => searchable(field, got)?.includes(part) === (test === "Contains"));
  if (key === "wordBox") return hasWord((got.words ?? []) as Word[], wanted as Word & { tolerance: number });
  if (key !== "formFields") return JSON.stringify(got[key]) === JSON.stringify(wanted);
  const fields = (got.formFields ?? []) as Fields[];
  return Object.entries(wanted as Fields).every(([name, value]) =>
    fields.some((other) => other.name === name && other.value === value),
  );
}

/** A file passes if it meets everything under `expect`: a field's value, or `fieldContains` or `fieldLacks`. */
export const expectations: Suite<{ expect: Fields }, Fields & { page?: Fields }> = {
  isAllRead: true,
  query: (file) =>
    file.endsWith(".html") ? ofArticle(ARTICLE_FIELDS) : ofDocument(file.endsWith(".pdf") ? PDF_FIELDS : OTHER_FIELDS),
  score(truth, reply) {
    const got = { ...reply, ...reply.page };
    const unmet = Object.keys(truth.expect).filter((key) => !isMet(key, truth.expect[key], got));
    return { scores: { passed: Number(!unmet.length) }, note: unmet.join(" ") };
  },
};
