import { PDFArray, PDFDict, PDFDocument, PDFName, PDFString } from "pdf-lib";
import { expect, test } from "vitest";
import { assemble, DEMO, fieldsOf, fill, fixture, holds, load, signed, valuesOf } from "../../support/forms.ts";
import { openPdf } from "../../support/pdf.ts";

const key = PDFName.of;

/** Three pages, 101 to 103 wide, that share their resources. Each has a bookmark and links by name to the next. */
async function book() {
  const pdf = await PDFDocument.create();
  const { context } = pdf;
  const numbers = [1, 2, 3];
  const pages = numbers.map((number) => pdf.addPage([100 + number, 200]));
  const resources = context.nextRef();
  const layer = context.register(context.obj({ Type: "OCG", Name: PDFString.of("Draft") }));
  const drawings = numbers.map((number) => [
    `X${number}`,
    context.register(
      context.stream(`% drawing ${number}`, { Subtype: "Form", BBox: [0, 0, 9, 9], Resources: resources }),
    ),
  ]);
  context.assign(resources, context.obj({ XObject: Object.fromEntries(drawings) }));
  const marks = numbers.map(() => context.nextRef());
  for (const [index, page] of pages.entries()) {
    page.node.set(key("Resources"), resources);
    page.node.set(key("Contents"), context.register(context.stream(`/X${index + 1} Do % body ${index + 1}`)));
    const A = { S: "GoTo", D: PDFString.of(`p${((index + 1) % 3) + 1}`) };
    page.node.set(key("Annots"), context.obj([{ Subtype: "Link", Rect: [0, 0, 9, 9], P: page.ref, A }]));
    context.assign(
      marks[index],
      context.obj({ Title: PDFString.of(`Chapter ${index + 1}`), Dest: [page.ref, "Fit"], Next: marks[index + 1] }),
    );
  }
  const Names = pages.flatMap((page, index) => [PDFString.of(`p${index + 1}`), [page.ref, "Fit"]]);
  pdf.catalog.set(key("Names"), context.obj({ Dests: { Names } }));
  pdf.catalog.set(key("Outlines"), context.obj({ First: marks[0], Last: marks[2] }));
  pdf.catalog.set(key("OCProperties"), context.obj({ OCGs: [layer], D: { OFF: [layer] } }));
  return pdf.save();
}

/** For each page, the numbers of the pages that its links lead to. */
async function linksOf(bytes: Uint8Array) {
  const pdf = await load(bytes);
  const refs = pdf.getPages().map((page) => page.ref);
  return pdf.getPages().map((page) =>
    (page.node.Annots()?.asArray() ?? []).flatMap((ref) => {
      const link = pdf.context.lookup(ref, PDFDict);
      const destination = link.lookupMaybe(key("A"), PDFDict)?.lookup(key("D")) ?? link.lookup(key("Dest"));
      return destination instanceof PDFArray ? refs.indexOf(destination.get(0) as never) + 1 : [];
    }),
  );
}

test("reorders, repeats and rotates pages", async () => {
  const bytes = await book();
  const once = await assemble({ bytes, pages: [3, 1], rotate: -90 }, { bytes, pages: [1] });
  const pages = (await load(await assemble({ bytes: once, rotate: 180 }))).getPages();
  expect(pages.map((page) => [page.getWidth(), page.getRotation().angle])).toEqual([
    [103, 90],
    [101, 90],
    [101, 180],
  ]);
});

test("links follow their pages, across parts too, and go with them", async () => {
  const bytes = await book();
  expect(await linksOf(await assemble({ bytes, pages: [2] }, { bytes: bytes.slice(), pages: [1] }))).toEqual([[], [1]]);
  expect(await linksOf(await assemble({ bytes: DEMO }, { bytes }))).toEqual([[2], [], [4], [5], [3]]);
});

test("nothing of a page left out is in the file", async () => {
  const part = await assemble({ bytes: await book(), pages: [2] });
  for (const kind of ["drawing", "body", "Chapter"]) {
    expect(await Promise.all([1, 2, 3].map((number) => holds(part, `${kind} ${number}`)))).toEqual([
      false,
      true,
      false,
    ]);
  }
});

test("fields on kept pages can still be filled, and the others are gone", async () => {
  const second = await assemble({ bytes: await fill(DEMO, { notes: "Private" }), pages: [2] });
  expect(valuesOf(await fill(second, { terms: "Yes" }))).toEqual({ terms: "Yes" });
  expect(await holds(second, "Private")).toBe(false);
  expect(fieldsOf(await assemble({ bytes: DEMO }))).toEqual(fieldsOf(DEMO));
});

test("two filled copies of one form keep their own values", async () => {
  const [first, second] = await Promise.all(["Oslo", "Київ"].map((town) => fill(DEMO, { "attendee.town": town })));
  const merged = await assemble({ bytes: first }, { bytes: second });
  expect(valuesOf(merged)).toMatchObject({ "attendee.town": "Oslo", "attendee_2.town": "Київ", level_2: "Beginner" });
});

test("a repeated page shows the same field twice", async () => {
  const { level } = fieldsOf(await fill(await assemble({ bytes: DEMO, pages: [1, 1] }), { level: "Advanced" }));
  expect([level.value, level.options.length, level.boxes.length]).toEqual(["Advanced", 3, 6]);
});

test("hidden layers stay hidden in a merge", async () => {
  const other = await assemble({ bytes: await book(), pages: [1] });
  const { catalog } = await load(await assemble({ bytes: await book() }, { bytes: other }));
  expect(
    catalog.lookup(key("OCProperties"), PDFDict).lookup(key("D"), PDFDict).lookup(key("OFF"), PDFArray).size(),
  ).toBe(2);
});

test("an encrypted part encrypts the whole, and parts under different locks are refused", async () => {
  const locked = { bytes: fixture("cases/encrypted-user-password.pdf"), password: "grün-42" };
  const merged = await assemble({ bytes: DEMO }, locked);
  expect(valuesOf(merged, locked.password)).toMatchObject({ reference: "WB-2041", locker: "B-17" });
  expect(() => valuesOf(merged)).toThrow(expect.objectContaining({ code: "PASSWORD_REQUIRED" }));
  await expect(assemble({ bytes: fixture("cases/encrypted-owner-only.pdf") }, locked)).rejects.toMatchObject({
    code: "FORBIDDEN",
  });
});

test("a signature is discarded only on request", async () => {
  const bytes = await signed();
  await expect(assemble({ bytes })).rejects.toMatchObject({ code: "FORBIDDEN" });
  expect(await holds(await assemble({ bytes, discardSignatures: true }), "ByteRange")).toBe(false);
});

test.each([
  [{ pages: [3] }, "BAD_INPUT", "Part 2: There is no page 3: the last is 2."],
  [{ pages: [] }, "BAD_INPUT", /is empty/],
  [{ rotate: 45 }, "BAD_INPUT", /multiple of 90/],
  [{ pages: Array(20_000).fill(1) }, "LIMIT_EXCEEDED", /--max-pages/],
  [{ bytes: fixture("cases/encrypted-user-password.pdf") }, "PASSWORD_REQUIRED", /^Part 2/],
])("refuses bad part %#", async (part, code, message) => {
  await expect(assemble({ bytes: DEMO }, { bytes: DEMO, ...part })).rejects.toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});

test("keeps every file's attachments once, also where two have one name", async () => {
  async function withAttachments(files: Record<string, string>) {
    const pdf = await PDFDocument.create();
    pdf.addPage();
    for (const [name, content] of Object.entries(files)) await pdf.attach(Uint8Array.from(Buffer.from(content)), name);
    return pdf.save();
  }
  const first = await withAttachments({ "terms.txt": "old", "März.csv": "3,4" });
  const second = await withAttachments({ "terms.txt": "new" });
  const bytes = await assemble({ bytes: first }, { bytes: second }, { bytes: first });
  const reader = await openPdf(bytes);
  const members = (await reader.members!()).map(
    async ({ path }, index) => `${path} ${Buffer.from(await reader.readMember!(index))}`,
  );
  expect((await Promise.all(members)).sort()).toEqual(["März.csv 3,4", "terms.txt new", "terms.txt old"]);
  expect((await load(bytes)).catalog.lookup(key("AF"), PDFArray).size()).toBe(3);
});

test("an excerpt has none of its source's attachments", async () => {
  const pdf = await PDFDocument.create();
  pdf.addPage();
  pdf.addPage();
  await pdf.attach(Uint8Array.from(Buffer.from("all salaries")), "payroll.csv");
  const bytes = await assemble({ bytes: await pdf.save(), pages: [2] });
  expect(await (await openPdf(bytes)).members!()).toEqual([]);
  expect((await load(bytes)).catalog.has(key("AF"))).toBe(false);
});
