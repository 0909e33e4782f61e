import { expect, test } from "vitest";
import { codesOf, startServer } from "../support/server.ts";

const { ask, data } = await startServer();

test("an article has all of its fields", async () => {
  const { article } = await data(`{ article(source: { path: "article.html" }, baseUrl: "https://example.com/guides/") {
    title byline excerpt siteName publishedAt updatedAt lang dir canonicalUrl leadImage text html markdown
    wordCount readingTimeMinutes tags categories } }`);
  expect(article).toEqual({
    title: "How to read a tide table",
    byline: "The Quire project",
    excerpt: expect.stringMatching(/^What the columns/),
    siteName: "Quire examples",
    publishedAt: "2025-03-14T08:30:00Z",
    updatedAt: "2025-04-02T16:00:00Z",
    lang: "en",
    dir: null,
    canonicalUrl: "https://example.com/guides/tide-tables",
    leadImage: "https://example.com/images/tide-curve.png",
    text: expect.stringMatching(/^A tide table lists.*as their datum\.$/s),
    html: expect.stringContaining('<a href="https://example.com/guides/charts">'),
    markdown: expect.stringContaining("```python\n"),
    wordCount: expect.any(Number),
    readingTimeMinutes: 2,
    tags: ["tides", "navigation"],
    categories: ["Guides"],
  });
});

test("a document is the whole page, and its article only the body", async () => {
  const { document } = await data(`{ document(source: { path: "article.html" }) {
    text tables { rowCount colCount } search(query: "chart datum") { text } metadata { title } article { text } } }`);
  expect(document).toMatchObject({
    tables: [{ rowCount: 5, colCount: 3 }],
    search: [{ text: "chart datum" }],
    metadata: { title: "How to read a tide table" },
  });
  expect(document.text).toContain("Related guides");
  expect(document.article.text).not.toContain("Related guides");
});

test("the html source is text already, whatever charset it declares", async () => {
  const { article } = await data(
    `{ article(source: { html: "<meta charset=koi8-r><title>Прилив</title>" }) { title text } }`,
  );
  expect(article).toEqual({ title: "Прилив", text: null });
});

test.each([
  ["p[", "BAD_INPUT"],
  ["#absent", "NOT_FOUND"],
])("the selector %s is %s", async (selector, code) => {
  const reply = await ask(`{ article(source: { path: "article.html" }, selector: "${selector}") { text } }`);
  expect(codesOf(reply)).toEqual([code]);
});
