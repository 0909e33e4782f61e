import { describe, expect, test } from "vitest";
import { htmlToElements } from "../../src/html/to-elements.ts";
import { DEFAULT_LIMITS } from "../../src/model/limits.ts";
import { tableRows } from "../../src/model/table.ts";
import { openHtml } from "./support.ts";

const elementsOf = (html: string) => htmlToElements(html, DEFAULT_LIMITS);
const textsOf = (html: string) => elementsOf(html).map(({ text }) => text);

test.each([
  ["omitted end tags", "<p><b>one<p>two<ul><li><i>three<li>four</ul>", ["one", "two", "three", "four"]],
  ["line breaks", "one<br>two<br> <br>three", ["one\ntwo", "three"]],
  ["an exponent", "10<sup>6</sup> on the 1<sup>st</sup>", ["10⁶ on the 1st"]],
  ["a formula", "a <math alttext=b/c><mfrac><mi>b</mi><mi>c</mi></mfrac></math>", ["a b/c"]],
  ["ruby", "<ruby>港<rt>みなと</ruby>へ", ["港へ"]],
  ["entities", "a&nbsp;&amp; b &copy c", ["a & b © c"]],
  ["what is not text", "<title>t</title><style>s</style><script>j</script><svg><text>v</text></svg><!--c-->a", ["a"]],
  ["an unclosed SVG", "<svg><path><p>after", ["after"]],
  ["an unclosed iframe", "<div><iframe src=x></div><p>after", ["after"]],
  ["self-closed XHTML", "<title/><script src='x'/><p>a<br/>b</p>", ["a\nb"]],
  ["hidden text", "<p hidden>a<p style='DISPLAY: none'>b</p><div hidden role=tabpanel>c</div>", ["c"]],
  ["text after the end", "<html><body>a</body></html><p>b", ["a", "b"]],
  ["a table in a table", "<table><tr><td><table><tr><td>a</table><td>b</table>", ["a", "b"]],
  ["a presentation table", "<table role=presentation><tr><td>a<td>b<tr><td>c<td>d</table>", ["a", "b", "c", "d"]],
  ["stray text in a table", "<table>x<tr><th>a<th>b</table>", ["x", "a", "b"]],
])("reads %s", (_, html, texts) => {
  expect(textsOf(html)).toEqual(texts);
});

test("thousands of unclosed paragraphs are not nested", () => {
  expect(textsOf("<p><font>a".repeat(2000))).toHaveLength(2000);
});

test("runs keep emphasis and safe links", () => {
  const html = `<base href="https://example.com/a/"><p>a <b>b <a href="c">c</a></b> <a href=" java\tscript:x">d</a>`;
  expect(elementsOf(html)[0].runs).toEqual([
    { text: "a " },
    { text: "b ", bold: true },
    { text: "c", bold: true, href: "https://example.com/a/c" },
    { text: " d" },
  ]);
});

test("headings, lists and code keep their kind", () => {
  expect(
    elementsOf("<h2>h</h2><ol start=3><li>a<ul><li>b</ul><li><p>c</ol><pre class=lang-js>\nx\n  y</pre>"),
  ).toMatchObject([
    { kind: "HEADING", level: 2 },
    { kind: "LIST_ITEM", text: "a", level: 1, marker: "3." },
    { kind: "LIST_ITEM", text: "b", level: 2, marker: "•" },
    { kind: "LIST_ITEM", text: "c", level: 1, marker: "4." },
    { kind: "CODE", text: "x\n  y", language: "js" },
  ]);
});

test("a data table keeps its spans", () => {
  const [{ table }] = elementsOf("<table><tr><th colspan=2>a<tr><td><p>b<td>c</table>");
  expect(tableRows(table!)).toEqual([
    ["a", null],
    ["b", "c"],
  ]);
});

describe("encodings", () => {
  const latin1 = (html: string) => Buffer.from(html, "latin1");
  test.each([
    ["undeclared UTF-8", Buffer.from("<p>café €"), undefined],
    ["undeclared windows-1252", latin1("<p>caf\xe9 \x80"), undefined],
    ["UTF-16 with a BOM", Buffer.from("\ufeff<p>café €", "utf16le"), undefined],
    ["UTF-8 that still declares its old charset", Buffer.from("<meta charset=iso-8859-1><p>café €"), undefined],
    [
      "a charset declared after a long comment",
      latin1(`<!--${" ".repeat(2000)}--><meta charset=iso-8859-15><p>caf\xe9 \xa4`),
      undefined,
    ],
    ["the transport's charset", latin1("<meta charset=utf-8><p>caf\xe9 \xa4"), "iso-8859-15"],
  ])("%s", async (_, bytes, charset) => {
    expect(await (await openHtml(bytes, {}, charset)).elements!()).toMatchObject([{ text: "café €" }]);
  });
});

test.each([
  ["--max-html-bytes", { maxHtmlBytes: 20 }],
  ["--max-markup-depth", { maxMarkupDepth: 9 }],
  ["--max-html-elements", { maxHtmlElements: 9 }],
])("a page over %s is refused", async (flag, limits) => {
  await expect(openHtml("<div>".repeat(10), limits)).rejects.toMatchObject({
    code: "LIMIT_EXCEEDED",
    message: expect.stringContaining(flag),
  });
});
