import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseDate } from "../../src/html/metadata/parse-date.ts";
import { articleOf, openHtml, PROSE } from "./support.ts";

const meta = (name: string, content: string) => `<meta name="${name}" content="${content}">`;
const jsonLd = (thing: object) =>
  `<script type="application/ld+json">${JSON.stringify({ "@type": "Article", ...thing })}</script>`;

test.each([
  ["<title>Spring tides | Almanac</title>", "Spring tides"],
  [`<title>Almanac - Spring tides</title>${meta("og:site_name", "Almanac")}`, "Spring tides"],
  ["<title>Tides - why they turn when they do</title>", "Tides - why they turn when they do"],
  ["<title>Almanac: Spring tides</title><h1 class=logo>Almanac</h1><h2>Spring tides</h2>", "Spring tides"],
  [jsonLd({ headline: "Ebb &amp; flow" }), "Ebb & flow"],
  ["<h1>Spring tides</h1>", "Spring tides"],
  ["", null],
])("the title of %s", async (html, title) => {
  expect((await articleOf(html + PROSE)).title).toBe(title);
});

test.each([
  [jsonLd({ author: [{ name: "News Desk" }, "Science Desk"] }), "News Desk, Science Desk"],
  [meta("author", "By News Desk"), "News Desk"],
  [meta("author", "Otto von Guericke"), "Otto von Guericke"],
  [meta("author", "Ursula K. Le Guin"), "Ursula K. Le Guin"],
  [meta("article:author", "https://example.com/desk"), null],
  ["<h1>Tides</h1><p class=byline>Posted by News Desk on 3 May 2024</p>", "News Desk"],
  [
    "<h1>Tides</h1><p><a rel=author href=a>News Desk</a> and <a rel=author href=b>Science Desk</a>",
    "News Desk, Science Desk",
  ],
  ["<h1>Tides</h1><p>Von Redaktion Nord | 3. Mai 2024</p>", "Redaktion Nord"],
  [`${meta("author", "newsdesk")}<h1>Tides</h1><p>By News Desk, Science Editor</p>`, "News Desk"],
  [`${meta("author", "newsdesk")}<h1>Tides</h1><p>By Science Unit</p>`, "newsdesk"],
  [`${meta("author", "Almanac GmbH")}<h1>Tides</h1>${PROSE}<p>Text & Fotos: Redaktion Nord<br>Mehr`, "Redaktion Nord"],
  [meta("twitter:label1", "Written by") + meta("twitter:data1", "News Desk"), "News Desk"],
  [`<h1>Tides</h1>${PROSE}<div class=author-box><h4>About News Desk</h4>${PROSE}</div>`, "News Desk"],
  ["<h1>Tides</h1><p>Photo by Picture Desk</p><div class=comments><b class=author>A reader</b></div>", null],
])("the byline of %s", async (html, byline) => {
  expect((await articleOf(html + PROSE)).byline).toBe(byline);
});

test.each([
  ["2024-05-06", "en", "2024-05-06T00:00:00Z"],
  ["2024-05-06 09:15:30.5", "en", "2024-05-06T09:15:30Z"],
  ["2024-05-06T23:30:00-05:00", "en", "2024-05-07T04:30:00Z"],
  ["Mon, 06 May 2024 09:15:00 GMT", "en", "2024-05-06T09:15:00Z"],
  ["May 6th, 2024 at 12:15 a.m. EDT", "en", "2024-05-06T04:15:00Z"],
  ["6. März 2024 um 09:15", "de", "2024-03-06T09:15:00Z"],
  ["6 de mayo de 2024", "es", "2024-05-06T00:00:00Z"],
  ["6 мая 2024", "ru", "2024-05-06T00:00:00Z"],
  ["2024年5月6日", "ja", "2024-05-06T00:00:00Z"],
  ["05/06/2024", "en-US", "2024-05-06T00:00:00Z"],
  ["05/06/2024", "en-GB", "2024-06-05T00:00:00Z"],
  ["1714986900", "en", "2024-05-06T09:15:00Z"],
  ["2024-05-06 09:15 KST", "ko", "2024-05-06T00:15:00Z"],
  ["2024.05.06 오후 3:15 (KST)", "ko", "2024-05-06T06:15:00Z"],
  ["6 May 2024, 10.15am AEST", "en-AU", "2024-05-06T00:15:00Z"],
  ["2024-05-06 09:15:00 CST", "zh-CN", "2024-05-06T01:15:00Z"],
  ["Mon May 06 09:15:00 CST 2024", "zh", "2024-05-06T01:15:00Z"],
  ["January 6, 2024 9:15 AM CST", "en-US", "2024-01-06T15:15:00Z"],
  ["May 6, 2024 09:15 IST", "en-IN", "2024-05-06T03:45:00Z"],
  ["May 6, 2024 09:15 IST", "en", "May 6, 2024 09:15 IST"],
  ["2024-05-06 09:15 XYZT", "en", "2024-05-06 09:15 XYZT"],
  ["9:15 a.m. ET, Mon May 6, 2024", "en", "2024-05-06T13:15:00Z"],
  ["January 6, 2024 9:15 AM ET", "en", "2024-01-06T14:15:00Z"],
  ["6 May 2024 09:15 GMT+8", "en", "2024-05-06T01:15:00Z"],
  ["6 mai 2024 à 9h15", "fr", "2024-05-06T09:15:00Z"],
  ["15 มีนาคม 2567", "th", "2024-03-15T00:00:00Z"],
  ["๑๕ มี.ค. พ.ศ. ๒๕๖๗", "th", "2024-03-15T00:00:00Z"],
  ["29/02/2567", "th", "2024-02-29T00:00:00Z"],
  ["2567-03-15T07:00:00+07:00", "th", "2024-03-15T00:00:00Z"],
  ["令和6年5月6日", "ja", "2024-05-06T00:00:00Z"],
  ["2024-02-30", "en", undefined],
  ["harvest week 12", "en", undefined],
])("%s in %s", (text, language, timestamp) => {
  expect(parseDate(text, { language })?.value).toBe(timestamp);
});

test.each([
  ["<h1>Tides</h1><time class=updated>7 May 2024</time><time>6 May 2024</time>", "2024-05-06T00:00:00Z"],
  [`${meta("date", "2024-05-06T09:00Z")}<h1>Tides</h1><time>6 May 2024</time>`, "2024-05-06T09:00:00Z"],
  [`${meta("date", "2025-01-01")}<h1>Tides</h1><time>6 May 2024</time>`, "2024-05-06T00:00:00Z"],
  [`${meta("date", "2024-05-06")}<h1>Tides</h1><p>Updated <time>9 June 2024</time>`, "2024-05-06T00:00:00Z"],
  ["<div class=date>Harbour, 6.5.24</div><h1>Tides</h1>", "2024-05-06T00:00:00Z"],
  [`${PROSE}<p>Changed 9 June 2024<br>Published 6 May 2024 by <a href=/a>us</a></p>`, "2024-05-06T00:00:00Z"],
  [`<title>今天的潮汐时间</title>${meta("date", "2024-05-06 09:15 CST")}`, "2024-05-06T01:15:00Z"],
  [
    `<html lang=en-US><link rel=canonical href=https://example.in/a>${meta("date", "2024-05-06 09:15 IST")}`,
    "2024-05-06T03:45:00Z",
  ],
  ["<link rel=canonical href=https://example.com/2024/05/06/tides>", "2024-05-06T00:00:00Z"],
])("the date of %s", async (html, date) => {
  expect((await articleOf(html + PROSE)).publishedAt).toBe(date);
});

test("tags have no repeats, and come from links when none are declared", async () => {
  expect((await articleOf(meta("keywords", "Sea, moon") + meta("article:tag", "sea"))).tags).toEqual(["Sea", "moon"]);
  expect(await articleOf("<a rel=tag href=a>Sea</a><a rel='category tag' href=b>Guides</a>")).toMatchObject({
    tags: ["Sea"],
    categories: ["Guides"],
  });
});

test("URLs are resolved against the base, and unsafe ones are null", async () => {
  const html = `<base href="../b/"><link rel=canonical href=c>${meta("og:image", "javascript:x")}`;
  expect(await articleOf(html, { baseUrl: "https://example.com/a/page" })).toMatchObject({
    canonicalUrl: "https://example.com/b/c",
    leadImage: null,
  });
});

test("the direction follows from the language when it is not given", async () => {
  expect(await articleOf("<html lang=he>")).toMatchObject({ lang: "he", dir: "rtl" });
});

test("a document's metadata", async () => {
  expect(await (await openHtml(readFileSync("fixtures/article.html"))).metadata!()).toMatchObject({
    title: "How to read a tide table",
    author: "The Quire project",
    keywords: "tides, navigation",
    language: "en",
    createdAt: "2025-03-14T08:30:00Z",
    entries: expect.arrayContaining([{ key: "og:site_name", value: "Quire examples" }]),
  });
});
