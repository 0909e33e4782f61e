import { readFileSync } from "node:fs";
import fc from "fast-check";
import { Parser } from "htmlparser2";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { expect, test } from "vitest";
import { QuireError } from "../../src/model/problem.ts";
import { articleAround, articleOf, openHtml, SENTENCE } from "./support.ts";

const TRUSTING = { allowDangerousHtml: true, allowDangerousProtocol: true };
const renderGfm = (markdown: string) =>
  micromark(markdown, { ...TRUSTING, extensions: [gfm()], htmlExtensions: [gfmHtml()] });

test.each([
  ["<table><tr><th colspan=2>a<tr><td>b<td>c</table>", '<tr><th colspan="2">a</th></tr>'],
  ["<p><b>Note:</b>see <b>Note: </b>see a<i>(b)</i></p>", "<strong>Note:</strong>see **Note:** see a<em>(b)</em>"],
  ["<p>1. a_b *c* &lt;d&gt;</p>", "1\\. a_b \\*c\\* \\<d>"],
])("%s in Markdown", async (markup, markdown) => {
  expect((await articleAround(markup)).markdown).toContain(markdown);
});

test("footnotes are numbered and follow the text", async () => {
  const { markdown } = await articleOf(readFileSync("fixtures/article.html"));
  expect(markdown).toContain("start from.[^1] Add");
  expect(markdown).toMatch(/\n\n\[\^1\]: Many charts use the lowest astronomical tide as their datum\.$/);
});

test("html has no class, id, style or handler", async () => {
  const { html } = await articleAround(
    `<p class=a id=b style="color: red" onclick=c()>d <a href='e?f&amp;"' target=g>h</a>`,
  );
  expect(html).toContain('<p>d <a href="e?f&amp;&quot;">h</a></p>');
});

/** The scripts, handlers and unsafe URLs that a browser would find. */
function activeContent(html: string) {
  const found: string[] = [];
  new Parser({
    onopentagname: (name) => name === "script" && found.push(name),
    onattribute: (name, value) =>
      (name.startsWith("on") || (name !== "alt" && /^\s*javascript:/i.test(value))) && found.push(value),
  }).end(html);
  return found;
}

const PIECES = [
  ..."p b i s q sup code pre li ul table tr td th h2 blockquote".split(" ").flatMap((tag) => [`<${tag}>`, `</${tag}>`]),
  ..."` `` ``` ~~~ \\ [ ] ( ) ! | : &lt; &amp; > <br> </a> x".split(" "),
  ...[" ", "\n\n", "https://example.com/", "javascript:x", "[a](javascript:x)", "[a]: javascript:x", "<td colspan=2>"],
  ...["&lt;script>", "&lt;img src=x onerror=x>", "<code>a &lt;img src=x onerror=x></code>", "&lt;javascript:x>"],
  ...["<a href=a>", "<a href='javascript:x'>", "<a href='&amp;#106;avascript:x'>", "<a href='javascript&amp;colon;x'>"],
  ...["<img src=a alt='](javascript:x)'>", "<sup><a href=#n>1</a></sup>", "<p id=n>", "<pre class='language-a`b'>"],
];

async function expectInert(markup: string) {
  const { html, markdown } = await articleOf(`<p>Text ${markup}`, { selector: "body" });
  const rendered = [html ?? "", renderGfm(markdown ?? ""), micromark(markdown ?? "", TRUSTING)];
  expect(rendered.flatMap(activeContent)).toEqual([]);
}

const QUOTED = "&lt;img src=x onerror=x>";

test.each([
  `<code>a</code><u><code>\` ${QUOTED}</code></u>`,
  `https://example.com/<code>a ${QUOTED}</code>`,
  `<table><tr><th>a<th>b<tr><td><code>\\|${QUOTED}</code><td>c</table>`,
  `<table><tr><th colspan=2><code>a</code><tr><td><pre>a\n\n[b](javascript:x)</pre><td>c</table>`,
  `<blockquote><pre>a&#13;${QUOTED}</pre></blockquote>`,
  `<ul><li>a<ol start=3><li><pre>${QUOTED}\n\nb</pre></ol></ul>`,
  `<p><sub><br><code>${QUOTED}</code></sub>`,
  `${SENTENCE}<sup><a href=#n>1</a></sup><p id=n>javascript:x`,
  `${SENTENCE}<sup><a href=#n>1</a></sup><div id=n><pre>${QUOTED}\n\nb</pre></div>`,
  "<a href='&amp;#106;avascript:x'>a</a>",
])("%j stays inert in html and in rendered Markdown", expectInert);

test("any markup stays inert", async () => {
  const markups = fc.array(fc.constantFrom(...PIECES), { maxLength: 14, size: "max" }).map((pieces) => pieces.join(""));
  await fc.assert(fc.asyncProperty(markups, expectInert), { seed: 1, numRuns: 300 });
});

test("a damaged page is read or refused with a code", async () => {
  const page = readFileSync("fixtures/article.html", "utf8");
  const edits = fc.array(fc.tuple(fc.nat(page.length), fc.nat(200), fc.constantFrom("", "<", '"', "<!--", ...PIECES)));
  const property = fc.asyncProperty(edits, async (list) => {
    const html = list.reduce((text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut), page);
    await Promise.all([articleOf(html), openHtml(html).then((reader) => reader.tree!())]).catch((error) =>
      expect(error).toBeInstanceOf(QuireError),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
