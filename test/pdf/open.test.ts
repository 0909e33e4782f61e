import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { contentOf, deflated, edges, onePage, openPdf, stream, text, writePdf } from "../support/pdf.ts";

const plain = onePage(text("(Hello) Tj"));
const report = readFileSync("fixtures/report.pdf");
const locked = readFileSync("fixtures/cases/encrypted-user-password.pdf");
const edited = (from: string | RegExp, to: string) => Buffer.from(plain.toString("latin1").replace(from, to), "latin1");
const tree = (...nodes: string[]) => writePdf(["<< /Pages 2 0 R >>", ...nodes]);
const page = (width: number) => `<< /Type /Page /MediaBox [0 0 ${width} 100] >>`;

describe("opening", () => {
  it.each([
    ["an empty file", Buffer.alloc(0), "MALFORMED", "empty"],
    ["another kind of file", Buffer.from("plain text"), "MALFORMED", "not a PDF"],
    ["a truncated file", plain.subarray(0, 90), "MALFORMED", "truncated"],
    ["a cyclic page tree", tree("<< /Kids [2 0 R] /Count 1 >>"), "MALFORMED", "itself"],
    ["a file without pages", tree("<< /Kids [] /Count 0 >>"), "MALFORMED", "no page"],
    [
      "a file locked to a certificate",
      onePage("", { trailer: "/Encrypt << /Filter /Adobe.PubSec >>" }),
      "UNSUPPORTED_FORMAT",
      "certificate",
    ],
    ["a locked file", locked, "PASSWORD_REQUIRED", "password"],
  ])("refuses %s", async (_, bytes, code, cause) => {
    await expect(openPdf(bytes)).rejects.toMatchObject({ code, message: expect.stringContaining(cause) });
  });

  it("tells a wrong password from a right one", async () => {
    await expect(openPdf(locked, { password: "wrong" })).rejects.toMatchObject({ code: "WRONG_PASSWORD" });
    expect((await openPdf(locked, { password: "grün-42" })).isEncrypted).toBe(true);
  });

  it("opens with a password beyond Latin-1, however its accents are composed", async () => {
    const bytes = readFileSync("fixtures/cases/password-not-ascii.pdf");
    expect((await openPdf(bytes, { password: "hasło" })).isEncrypted).toBe(true);
    await expect(openPdf(bytes, { password: "hasłó" })).rejects.toMatchObject({ code: "WRONG_PASSWORD" });
    expect((await openPdf(locked, { password: "grün-42".normalize("NFD") })).isEncrypted).toBe(true);
  });

  it("takes only a portfolio's files for its content", async () => {
    expect((await openPdf(onePage("", { catalog: "/Collection << >>" }))).includesMembers).toBe(true);
    expect((await openPdf(plain)).includesMembers).toBe(false);
  });

  it("refuses too many pages", async () => {
    await expect(openPdf(report, { limits: { maxPages: 3 } })).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
  });

  it.each([
    ["a wrong startxref", edited(/startxref\n\d+/, "startxref\n7")],
    ["shifted objects", edited("1 0 obj", "% shifted\n1 0 obj")],
    ["a wrong offset that shows only on reading", edited(/\d{10}(?= 00000 n \ntrailer)/, "0000000009")],
    ["bytes before the header", Buffer.concat([Buffer.from("junk\r\n"), plain])],
    ["a whole web page before the header", Buffer.concat([Buffer.from("<p>Warning</p>".repeat(999)), plain])],
    ["no header", edited("%PDF-1.7", "%       ")],
    ["a view into a larger buffer", Buffer.concat([plain, plain]).subarray(plain.length)],
  ])("reads a file with %s, and leaves its bytes alone", async (_, bytes) => {
    const before = Buffer.from(bytes);
    expect((await contentOf(bytes)).words[0].text).toBe("Hello");
    expect(before.equals(bytes)).toBe(true);
  });

  it.each([
    ["nested nodes", ["<< /Kids [3 0 R 6 0 R] /Count 3 >>", "<< /Kids [4 0 R 5 0 R] /Count 2 >>"]],
    ["a false count", ["<< /Kids [3 0 R 6 0 R] /Count 2 >>", "<< /Kids [4 0 R 5 0 R] /Count 9 >>"]],
  ])("finds the pages of a tree with %s", async (_, nodes) => {
    const { pages } = await openPdf(tree(...nodes, page(1), page(2), page(3)));
    const widths = await Promise.all([1, 2, 3].map(async (number) => (await pages!.geometry(number)).width));
    expect([pages!.count, widths]).toEqual([3, [1, 2, 3]]);
  });

  it("fails a missing page alone", async () => {
    const { pages } = await openPdf(tree("<< /Kids [3 0 R 9 0 R 4 0 R] /Count 3 >>", page(1), page(3)));
    await expect(pages!.content(2)).rejects.toMatchObject({
      code: "MALFORMED",
      message: expect.stringContaining("Page 2"),
    });
    expect((await pages!.geometry(3)).width).toBe(3);
  });
});

describe("navigation", () => {
  it("gives links with their text", async () => {
    expect(await (await openPdf(report)).pages!.links!(4)).toMatchObject([
      { url: "https://en.wikipedia.org/wiki/ISO_216", targetPage: null, text: "ISO 216 on Wikipedia" },
      { url: null, targetPage: 1, text: "Back to the start", box: { pageNumber: 4 } },
    ]);
  });

  it("hands out only safe URLs", async () => {
    const urls = [
      "javascript:alert",
      " JaVa\\tScript:x",
      "data:text/html,x",
      "file:///etc/x",
      "www.example.com",
      "mailto:a@example.com",
    ];
    const annotations = urls.map((url) => `<< /Subtype /Link /Rect [0 0 9 9] /A << /S /URI /URI (${url}) >> >>`);
    const { pages } = await openPdf(onePage("", { page: `/Annots [${annotations.join(" ")}]` }));
    expect((await pages!.links!(1)).map((link) => link.url)).toEqual([
      "http://www.example.com/",
      "mailto:a@example.com",
    ]);
  });

  it("reads the outline depth first, through named destinations and past a cycle", async () => {
    const bytes = onePage("", {
      catalog:
        "/Outlines << /First 5 0 R >> /Names << /Dests << /Kids [<< /Names [(top) << /D [3 0 R /Fit] >>] >>] >> >>",
      objects: [
        "<< /Title (One) /Dest (top) /First 6 0 R /Next 7 0 R >>",
        "<< /Title <FEFF0416> /A << /S /GoTo /D [3 0 R /Fit] >> >>",
        "<< /Title (Two\\r) /Dest (absent) /Next 5 0 R >>",
      ],
    });
    expect(await (await openPdf(bytes)).outline!()).toEqual([
      { title: "One", level: 1, pageNumber: 1 },
      { title: "Ж", level: 2, pageNumber: 1 },
      { title: "Two", level: 1, pageNumber: null },
    ]);
  });
});

it("gives blocks in both coordinate systems", async () => {
  const bytes = onePage(text("(one two) Tj /Bold 10 Tf ( three) Tj"), { page: "/Rotate 90 /CropBox [10 10 400 300]" });
  const blocks = await (await openPdf(bytes)).pages!.blocks!(1);
  expect(blocks.map((block) => [block.text, block.fontName])).toEqual([
    ["one two", "Courier"],
    ["three", "Courier-Bold"],
  ]);
  expect(edges(blocks[0])).toEqual([188, 40, 198, 82]);
  expect(blocks[0].bounds).toEqual({ x: 50, y: 200, width: 42, height: 10 });
});

it("reads metadata from Info, and from XMP where Info is silent", async () => {
  const xmp = `<?xpacket begin=""?><x:xmpmeta><rdf:RDF><rdf:Description rdf:about="" xmp:ModifyDate="2024-05-06T07:08:09.5-02:00">
    <dc:title><rdf:Alt><rdf:li>Unused</rdf:li></rdf:Alt></dc:title>
    <dc:description><rdf:Alt><rdf:li xml:lang="de">Salz</rdf:li><rdf:li xml:lang="x-default">Salt &amp; sea</rdf:li></rdf:Alt></dc:description>
    <dc:creator><rdf:Seq><rdf:li>Harbour office</rdf:li><rdf:li>Tide office</rdf:li></rdf:Seq></dc:creator>
    </rdf:Description></rdf:RDF></x:xmpmeta>`;
  const bytes = onePage("", {
    catalog: "/Metadata 5 0 R /Lang (en-GB)",
    trailer: "/Info << /Title (Tides) /Author () /CreationDate (D:20240131120000+01'30') /Batch 7 >>",
    objects: [stream(xmp)],
  });
  const metadata = await (await openPdf(bytes)).metadata!();
  expect(metadata).toMatchObject({
    title: "Tides",
    author: "Harbour office, Tide office",
    subject: "Salt & sea",
    language: "en-GB",
    createdAt: "2024-01-31T10:30:00Z",
    modifiedAt: "2024-05-06T09:08:09Z",
  });
  const keys = "Title CreationDate Batch xmp:ModifyDate dc:title dc:description dc:creator";
  expect(metadata.entries.map((entry) => entry.key).join(" ")).toBe(keys);
});

it("gives each mark the role of its block", async () => {
  const bytes = onePage("", {
    page: "/StructParents 0",
    catalog: "/StructTreeRoot << /RoleMap << /Heading /H2 >> /ParentTree << /Nums [0 [5 0 R 6 0 R null 7 0 R]] >> >>",
    objects: [
      "<< /S /Heading >>",
      "<< /S /Span /P 5 0 R >>",
      "<< /S /P /P 8 0 R >>",
      "<< /S /LBody /P 9 0 R >>",
      "<< /S /LI >>",
    ],
  });
  expect([...(await (await openPdf(bytes)).pages!.tags!(1))]).toEqual([
    [0, { role: "H2", element: 5 }],
    [1, { role: "H2", element: 5 }],
    [3, { role: "LI", element: 9 }],
  ]);
});

it("lists embedded and pinned files, and fails a damaged one alone", async () => {
  const file = (name: string, object: number) => `<< /F (${name}) /EF << /F ${object} 0 R >> >>`;
  const reader = await openPdf(
    onePage("", {
      catalog: `/Names << /EmbeddedFiles << /Names [(a) ${file("data.csv", 5)} (b) ${file("bad.txt", 6)}] >> >>`,
      page: `/Annots [<< /Subtype /FileAttachment /FS ${file("pinned.txt", 7)} >>]`,
      objects: [
        stream(deflated("a,b"), "/Filter /FlateDecode"),
        stream("broken", "/Filter /FlateDecode"),
        stream("note"),
      ],
    }),
  );
  expect(await reader.members!()).toEqual([
    { path: "data.csv", size: 3 },
    { path: "bad.txt", size: 0 },
    { path: "pinned.txt", size: 4 },
  ]);
  expect(Buffer.from(await reader.readMember!(0)).toString()).toBe("a,b");
  await expect(reader.readMember!(1)).rejects.toMatchObject({ code: "MALFORMED" });
});

it("labels pages as they are printed", async () => {
  const ranges =
    "1 << /S /r /St 4 >> 3 << /P (Cover) >> 4 << /S /D /P (A-) /St 3 >> 5 << /S /A /St 27 >> 6 << /S /R /St 2000000000 >>";
  const bytes = writePdf([
    `<< /Pages 2 0 R /PageLabels << /Kids [<< /Nums [${ranges}] >>] >> >>`,
    `<< /Kids [${"3 0 R ".repeat(7)}] /Count 7 >>`,
    page(1),
  ]);
  expect(await (await openPdf(bytes)).pageLabels!()).toEqual(["1", "iv", "v", "Cover", "A-3", "AA", "2000000000"]);
  expect(await (await openPdf(plain)).pageLabels!()).toBeNull();
});
