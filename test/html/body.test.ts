import { expect, test } from "vitest";
import { articleAround, articleOf, openHtml, PROSE, SENTENCE } from "./support.ts";

const card = (title: string) => `<div><h3><a href="/other">${title}</a></h3><p>UNWANTED. ${SENTENCE}</p></div>`;
const count = (text: string | null) => (text ?? "").split("The tide rises").length - 1;

test.each([
  ["a share bar", "<div class=shareButtons>UNWANTED</div>"],
  ["a newsletter box", `<div class="newsletter-box"><p>UNWANTED. ${SENTENCE}</p></div>`],
  ["comments longer than the article", `<section id=comments><p>UNWANTED</p>${PROSE.repeat(9)}</section>`],
  ["a pointer to another article", "<p>Read also: <a href='https://example.org/'>UNWANTED news of the day</a></p>"],
  [
    "a box of links",
    "<div><h3>Elsewhere</h3><p><a href=/a>UNWANTED</a> <a href=/b>and one more long headline</a></div>",
  ],
  ["teasers", `<div>${card("The first other article")}${card("The second other article")}</div>`],
  ["a caption known by its credit", "<img src=a.jpg><p>UNWANTED at low water (Photo: Picture Desk)</p>"],
  ["hidden text", "<p hidden>UNWANTED</p>"],
])("leaves out %s", async (_, markup) => {
  const { text } = await articleAround(markup);
  expect(text).not.toContain("UNWANTED");
  expect(count(text)).toBe(18);
});

test.each([
  ["a section whose id reads like furniture", "<section id=navigation><h2>Navigation</h2><p>WANTED</p></section>"],
  ["a warning", "<aside class=aside--caution><p>WANTED</p></aside>"],
  ["a long note between paragraphs", `<aside><p>WANTED</p>${PROSE}</aside>`],
  ["a linked term", "<dl><dt><a href=/a>WANTED</a><dd>A term</dl>"],
  ["an embedded post", "<div class=social-embed><blockquote>WANTED</blockquote></div>"],
  ["a highlighted comment", "<pre><span class=comment>WANTED</span></pre>"],
  ["a row with a suspect class", "<table><tr><th>a<th>b<tr class=player><td class=date>WANTED<td>c</table>"],
  ["a link to a source", "<p><a href='https://example.org/'>WANTED</a></p>"],
  ["a link to a file", "<p><a href='/report.pdf'>WANTED</a></p>"],
  ["a closed answer", "<div class=accordion-body hidden>WANTED</div>"],
  ["a quotation's caption", "<figure><blockquote>a</blockquote><figcaption>WANTED</figcaption></figure>"],
])("keeps %s", async (_, markup) => {
  expect((await articleAround(markup)).text).toContain("WANTED");
});

test.each([
  [
    "split over containers",
    `<div><div class=part>${PROSE}</div><div class=ad>x</div><div><div class=part>${PROSE}</div></div></div>`,
  ],
  ["in wrappers with suspect names", `<div class=sidebar-layout><div class=share-area>${PROSE}${PROSE}</div></div>`],
  ["hidden until a script runs", `<div hidden>${PROSE}${PROSE}</div>`],
  ["in a layout table", `<table><tr><td><a href=/>Home</a><td>${`${SENTENCE.repeat(3)}<br><br>`.repeat(6)}</table>`],
])("a body %s is whole", async (_, html) => {
  expect(count((await articleOf(html)).text)).toBe(18);
});

test.each([
  ["500 levels", `<div><p>${SENTENCE}</p>`.repeat(500), 500],
  ["500 quotations", `${"<blockquote>".repeat(500)}${PROSE}`, 9],
  ["2,000 paragraphs", `<p>${SENTENCE}</p>`.repeat(2000), 2000],
])("no text is lost in %s", async (_, html, sentences) => {
  const { text, html: sanitized, markdown } = await articleOf(html);
  expect([text, sanitized, markdown].map(count)).toEqual([sentences, sentences, sentences]);
});

test("the title, dateline and sign-off are cut, but not a first paragraph beside the title", async () => {
  const opening = "<div><h1>Tides</h1><p>By News Desk</p><p>It starts here.</p></div><h2>Tides</h2>";
  const { text } = await articleOf(`<title>Tides</title><article>${opening}${PROSE}${PROSE}<p>Follow us for more.`);
  expect(text).toMatch(/^It starts here.\n\nThe tide rises.*rise with it\.$/s);
});

test.each([
  ["an app shell", `<div id=app></div><noscript>${PROSE}</noscript><footer>${PROSE}</footer>`],
  ["a sign-in page", `<title>Log in</title><form><input type=password></form>${PROSE}`],
])("%s is not article-like", async (_, html) => {
  const nothing = { text: null, html: null, markdown: null, wordCount: null, readingTimeMinutes: null };
  expect(await articleOf(html)).toMatchObject(nothing);
});

test("microdata narrows the body", async () => {
  const { text } = await articleOf(
    `<article><p>UNWANTED. ${SENTENCE}</p><div itemprop=articleBody>${PROSE}</div></article>`,
  );
  expect(text).toMatch(/^The tide rises/);
});

test("a gallery's captions are its text", async () => {
  const slide = `<figure><img src=a.jpg><figcaption>${SENTENCE}</figcaption></figure>`;
  expect(count((await articleOf(slide.repeat(4))).text)).toBe(4);
});

test("words are counted, in scripts without spaces too", async () => {
  expect(await articleOf(PROSE.repeat(2))).toMatchObject({ wordCount: 270, readingTimeMinutes: 2 });
  expect((await articleOf(`<p>${"海は広い。".repeat(20)}`)).wordCount).toBe(60);
});

test("one reader answers for different fields and selectors", async () => {
  const reader = await openHtml(`<title>Tides</title>${PROSE}<aside CLASS=note>A <b>short</b> note</aside>`);
  const whole = await reader.article!(["text"], {});
  expect(await reader.article!(["markdown"], { selector: "body > .note" })).toEqual({ markdown: "A **short** note" });
  expect(await reader.article!(["title"], {})).toEqual({ title: "Tides" });
  expect(await reader.article!(["text"], {})).toEqual(whole);
});

test.each([
  ["p[", "BAD_INPUT"],
  ["", "BAD_INPUT"],
  [":nonsense", "BAD_INPUT"],
  ["#absent", "NOT_FOUND"],
])("the selector %j is %s", async (selector, code) => {
  await expect(articleOf(PROSE, { selector })).rejects.toMatchObject({ code });
});
