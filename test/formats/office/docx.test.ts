import { expect, test } from "vitest";
import { docxOf } from "../../../bench/inputs/packages.ts";
import { elementsOf, markdownOf, tablesOf, textsOf } from "../../support/read-file.ts";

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
