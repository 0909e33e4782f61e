import { expect, test } from "vitest";
import { docxOf } from "../../../bench/inputs/packages.ts";
import { elementsOf, markdownOf, tablesOf, textsOf, treeOf } from "../../support/read-file.ts";

const run = (text: string) => `<w:r><w:t>${text}</w:t></w:r>`;
const p = (text: string, properties = "") => `<w:p><w:pPr>${properties}</w:pPr>${run(text)}</w:p>`;
const texts = (body: string, parts = {}) => textsOf("a.docx", docxOf(body, parts));

test("shows insertions and leaves out deleted, moved and hidden text", async () => {
  const hidden = "<w:r><w:rPr><w:vanish/></w:rPr><w:t>hidden</w:t></w:r>";
  const body = `<w:p><w:ins>${run("new")}</w:ins><w:del>${run("old")}</w:del><w:moveFrom>${run("x")}</w:moveFrom>${hidden}</w:p>`;
  expect(await texts(body)).toEqual(["new"]);
});

test("shows a field's result, with its link, and not its instruction", async () => {
  const mark = (type: string) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const instruction = '<w:r><w:instrText>HYPERLINK "https://example.com/"</w:instrText></w:r>';
  const body = `<w:p>${mark("begin")}${instruction}${mark("separate")}${run("here")}${mark("end")}${run(" only")}</w:p>`;
  expect(await markdownOf("a.docx", docxOf(body))).toBe("[here](https://example.com/) only");
});

test("numbers lists by level, counts on after a break and restarts on an override", async () => {
  const level = (depth: number, format: string, text: string) =>
    `<w:lvl w:ilvl="${depth}"><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
  const numbering = `<w:numbering>
    <w:abstractNum w:abstractNumId="0">${level(0, "upperRoman", "%1.")}${level(1, "lowerLetter", "%1.%2)")}</w:abstractNum>
    <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
    <w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="9"/></w:lvlOverride></w:num>
  </w:numbering>`;
  const item = (id: number, depth: number) =>
    p("x", `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${id}"/></w:numPr>`);
  const body = item(1, 0) + item(1, 1) + item(1, 1) + p("break") + item(1, 0) + item(1, 1) + item(2, 0);
  const markers = (await elementsOf("a.docx", docxOf(body, { numbering }))).map(({ marker }) => marker);
  expect(markers).toEqual(["I.", "I.a)", "I.b)", undefined, "II.", "II.a)", "IX."]);
});

test("finds headings through translated ids, inheritance and cycles", async () => {
  const style = (id: string, name: string, base: string) =>
    `<w:style w:styleId="${id}"><w:name w:val="${name}"/><w:basedOn w:val="${base}"/></w:style>`;
  const styles = `<w:styles>${style("Titre2", "heading 2", "Mine")}${style("Mine", "Mine", "Titre2")}</w:styles>`;
  expect(await markdownOf("a.docx", docxOf(p("Fees", '<w:pStyle w:val="Mine"/>'), { styles }))).toBe("## Fees");
});

test("a typed marker and a tab make a list item, and a sentence that starts with a number does not", async () => {
  const elements = await elementsOf("a.docx", docxOf(p("•\tRope") + p("2.\tChain") + p("3. März war kalt")));
  expect(elements.map(({ marker, text }) => [marker, text])).toEqual([
    ["•", "Rope"],
    ["2.", "Chain"],
    [undefined, "3. März war kalt"],
  ]);
});

test("reads a text box once, though it is written twice", async () => {
  const box = `<w:txbxContent>${p("Boxed")}</w:txbxContent>`;
  const both = `<mc:AlternateContent><mc:Choice><w:drawing>${box}</w:drawing></mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent>`;
  expect(await texts(`<w:p>${run("Anchor")}<w:r>${both}</w:r></w:p>`)).toEqual(["Anchor", "Boxed"]);
});

test("writes equations, symbols and check boxes as text", async () => {
  const math = `<m:oMath><m:f><m:num>${run("a+b")}</m:num><m:den>${run("2")}</m:den></m:f></m:oMath>`;
  const symbol = '<w:r><w:sym w:font="Symbol" w:char="F0B3"/><w:sym w:font="Symbol" w:char="F070"/></w:r>';
  const box =
    '<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData></w:fldChar></w:r>';
  expect(await texts(`<w:p>${math}${symbol}${box}</w:p>`)).toEqual(["(a+b)/2≥π☒"]);
});

test("gives a chart's data as a table", async () => {
  const points = (...values: string[]) =>
    values.map((value, index) => `<c:pt idx="${index}"><c:v>${value}</c:v></c:pt>`).join("");
  const chart = `<c:chartSpace><c:ser><c:tx>${points("Share")}</c:tx><c:cat>${points("North", "South")}</c:cat>
    <c:val><c:formatCode>0%</c:formatCode>${points("0.25", "0.75")}</c:val></c:ser></c:chartSpace>`;
  const bytes = docxOf('<w:p><w:r><w:drawing><c:chart r:id="chart.xml"/></w:drawing></w:r></w:p>', { chart });
  expect(await tablesOf("a.docx", bytes)).toEqual([
    [
      ["", "Share"],
      ["North", "25%"],
      ["South", "75%"],
    ],
  ]);
});

test("reads inserted HTML in its place", async () => {
  const body = `${p("Before")}<w:altChunk r:id="aFChunk.xml"/>${p("After")}`;
  expect(await texts(body, { aFChunk: "<html><body><p>Inserted</p></body></html>" })).toEqual([
    "Before",
    "Inserted",
    "After",
  ]);
});

test("decodes XML's own entities and expands no others", async () => {
  const comments = `<!DOCTYPE c [<!ENTITY big "boom">]><w:comments><w:comment>${p("&big; &amp; &#233;")}</w:comment></w:comments>`;
  expect(await texts("", { comments })).toEqual(["&big; & é"]);
});

test.each([
  [{ maxMarkupDepth: 3 }, "--max-markup-depth"],
  [{ maxXmlElements: 50 }, "--max-xml-elements"],
  [{ maxBodyBytes: 2000 }, "--max-body-bytes"],
  [{ maxStreamBytes: 2000 }, "--max-stream-bytes"],
])("past %j the refusal names the setting", async (limits, flag) => {
  await expect(elementsOf("a.docx", docxOf(p("x").repeat(100)), limits)).rejects.toMatchObject({
    code: "LIMIT_EXCEEDED",
    message: expect.stringContaining(flag),
  });
});

test("legal numbering shows digits, and a level restarts only after those that it names", async () => {
  const level = (depth: number, format: string, text: string, more = "") =>
    `<w:lvl w:ilvl="${depth}"><w:numFmt w:val="${format}"/>${more}<w:lvlText w:val="${text}"/></w:lvl>`;
  const levels = [
    level(0, "upperRoman", "%1"),
    level(1, "lowerLetter", "%1.%2", "<w:isLgl/>"),
    level(2, "ordinalText", "%3", '<w:lvlRestart w:val="1"/>'),
  ];
  const numbering = `<w:numbering><w:abstractNum w:abstractNumId="0">${levels.join("")}</w:abstractNum>
    <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`;
  const body = [0, 1, 2, 1, 2, 0, 1, 2].map((depth) =>
    p("x", `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="1"/></w:numPr>`),
  );
  const markers = (await elementsOf("a.docx", docxOf(body.join(""), { numbering }))).map(({ marker }) => marker);
  expect(markers).toEqual(["I", "1.1", "First", "1.2", "Second", "II", "2.1", "First"]);
});

test("a paragraph whose mark is deleted goes on in the next, but not out of its cell", async () => {
  const unended = (text: string) => p(text, "<w:rPr><w:del/></w:rPr>");
  const table = `<w:tbl><w:tr><w:tc>${unended("a")}</w:tc><w:tc>${p("b")}</w:tc></w:tr></w:tbl>`;
  expect(await texts(unended("High ") + p("tide") + table + unended("End"))).toEqual(["High tide", "a\tb", "End"]);
});

test("a style hides its text unless a run says otherwise", async () => {
  const styles = '<w:styles><w:style w:styleId="Hint"><w:rPr><w:vanish/></w:rPr></w:style></w:styles>';
  const shown = '<w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t>Shown</w:t></w:r>';
  expect(await texts(`<w:p><w:pPr><w:pStyle w:val="Hint"/></w:pPr>${run("Hint")}${shown}</w:p>`, { styles })).toEqual([
    "Shown",
  ]);
});

test("a field in an instruction is not shown, a symbol field is, and an open field hides no other paragraph", async () => {
  const mark = (type: string) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const begin = (text: string) => `${mark("begin")}<w:r><w:instrText>${text}</w:instrText></w:r>`;
  const inner = `<w:fldSimple w:instr="MERGEFIELD g">${run("F")}</w:fldSimple>`;
  const fields = `${begin("IF ")}${inner}${mark("separate")}${run("Madam")}${mark("end")}`;
  const symbol = `${begin('SYMBOL 82 \\f "Wingdings 2"')}${mark("end")}`;
  expect(await texts(`<w:p>${fields}${symbol}${begin("PAGE")}</w:p>${p("Next")}`)).toEqual(["Madam☑", "Next"]);
});

test("letters typed in a symbol font are what they look like, and no control character is text", async () => {
  const typed = '<w:r><w:rPr><w:rFonts w:ascii="Wingdings"/></w:rPr><w:t>þ o</w:t></w:r>';
  expect(await texts(`<w:p>${typed}${run("\0&#7;!")}</w:p>`)).toEqual(["☑ ☐!"]);
});

test("a reply stands under its comment", async () => {
  const comment = (id: number, text: string) =>
    `<w:comment w:id="${id}"><w:p w14:paraId="P${id}">${run(text)}</w:p></w:comment>`;
  const comments = `<w:comments>${comment(1, "Why?")}${comment(2, "Other")}${comment(3, "Because")}</w:comments>`;
  const commentsExtended = '<w15:commentsEx><w15:commentEx w15:paraId="P3" w15:paraIdParent="P1"/></w15:commentsEx>';
  expect(await treeOf("a.docx", docxOf("", { comments, commentsExtended }))).toMatchObject([
    { replies: [{ blocks: [{ inlines: [{ text: "Because" }] }] }] },
    { replies: [] },
  ]);
});

test("WordArt in a header is a watermark", async () => {
  const header =
    '<w:hdr><w:p><w:r><w:pict><v:shape><v:textpath string="DRAFT"/></v:shape></w:pict></w:r></w:p></w:hdr>';
  expect(await elementsOf("a.docx", docxOf("", { header }))).toMatchObject([{ kind: "WATERMARK", text: "DRAFT" }]);
});
