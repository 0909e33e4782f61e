import { describe, expect, test } from "vitest";
import { annotate, DEMO, fixture, holds, PDF_A_1, signed, valuesOf } from "../../support/forms.ts";
import { edges, onePage, openPdf, pagesOf, text } from "../../support/pdf.ts";
import { draw, farthestApart } from "../../support/pixels.ts";

const BOX = { x0: 50, top: 60, x1: 130, bottom: 90 };
const annotationsOf = async (bytes: Uint8Array, password?: string) =>
  (await pagesOf(bytes, { password })).annotations!(1);

test("what is added is read back, and the rest of the file stays", async () => {
  const [word] = (await (await pagesOf(DEMO)).content(1)).words;
  const given = { text: "Прочти (this)\\\nnow", author: "Rédaction", color: "#0AF", boxes: [word] };
  const once = await annotate(DEMO, [given]);
  const twice = await annotate(once, [{ kind: "NOTE", text: "Second" }]);
  const [highlight, note] = await annotationsOf(twice);
  expect(highlight).toMatchObject({
    ...given,
    kind: "HIGHLIGHT",
    color: "#00aaff",
    quote: word.text,
    boxes: [{ pageNumber: 1 }],
  });
  expect(Math.abs(Date.parse(highlight.createdAt!) - Date.now())).toBeLessThan(60_000);
  expect(note).toMatchObject({ kind: "NOTE", text: "Second", author: null });
  expect(valuesOf(twice)).toEqual(valuesOf(DEMO));
});

describe.each([
  "",
  "/Rotate 90",
  "/Rotate 180 /CropBox [20 30 380 290]",
  "/Rotate 270 /UserUnit 2 /CropBox [9 9 300 200]",
])("on a page with '%s'", (page) => {
  test.each([
    ["HIGHLIGHT", [50, 60, 130, 90]],
    ["UNDERLINE", [50, 88, 130, 90]],
    ["STRIKEOUT", [50, 75, 130, 77]],
    ["NOTE", [50, 60, 74, 83]],
  ] as const)("a %s is drawn in its box", async (kind, ink) => {
    const annotated = await annotate(onePage("", { page }), [{ kind, boxes: [BOX], color: "#000000" }]);
    expect((await annotationsOf(annotated))[0].boxes.map(edges)).toEqual([edges(BOX)]);
    expect(farthestApart(edges((await draw(await pagesOf(annotated))).ink()), [...ink])).toBeLessThanOrEqual(1);
  });
});

test.each([
  [90, { x0: 192, x1: 195 }],
  [180, { top: 192, bottom: 195 }],
  [270, { x0: 105, x1: 108 }],
])("an underline follows text that is turned by %i degrees", async (degrees, expected) => {
  const bytes = onePage(text("/Mono 40 Tf 3 Tr (word) Tj"), { page: `/Rotate ${degrees}` });
  const { words } = await (await pagesOf(bytes)).content(1);
  const annotated = await annotate(bytes, [{ kind: "UNDERLINE", boxes: words }]);
  expect((await draw(await pagesOf(annotated))).ink()).toMatchObject(expected);
});

test("a highlight lets its words show, also in PDF/A-1, which cannot blend", async () => {
  for (const parts of [{}, PDF_A_1]) {
    const annotated = await annotate(onePage("60 215 20 20 re f", parts), [{ boxes: [BOX] }]);
    const page = await draw(await pagesOf(annotated));
    expect([page.at(70, 75), page.at(100, 89)]).toEqual([
      [0, 0, 0],
      [255, 212, 0],
    ]);
    expect(await holds(annotated, "Multiply")).toBe(parts !== PDF_A_1);
  }
});

test("a highlight changes no pixel outside its box", async () => {
  const bytes = onePage(`${text("(Hello) Tj")} 9 9 m 99 50 l S 60 215 20 20 re f 300 0 9 9 re W n`);
  const [before, after] = [
    await draw(await pagesOf(bytes)),
    await draw(await pagesOf(await annotate(bytes, [{ boxes: [BOX] }]))),
  ];
  const start = BOX.bottom * before.width * 3;
  expect(after.data.subarray(start).equals(before.data.subarray(start))).toBe(true);
  expect([after.at(70, 75), after.at(100, 75)]).toEqual([
    [0, 0, 0],
    [255, 212, 0],
  ]);
});

test.each([
  [{ kind: "INK" as const }, /INK cannot be added/],
  [{ pageNumber: 2 }, /no page 2/],
  [{ pageNumber: 0 }, /no page 0/],
  [{ boxes: [] }, /`boxes` is empty/],
  [{ boxes: [{ ...BOX, x1: 50 }] }, /empty or inverted/],
  [{ boxes: [{ ...BOX, top: 99 }] }, /empty or inverted/],
  [{ boxes: [{ ...BOX, x0: Number.NaN }] }, /empty or inverted/],
  [{ boxes: [{ ...BOX, x0: 400, x1: 500 }] }, /off the page/],
  [{ color: "yellow" }, /`color` must be/],
])("refuses bad annotation %#", async (annotation, cause) => {
  const refusal = await annotate(onePage(""), [{}, annotation]).catch((error) => error);
  expect(refusal).toMatchObject({ code: "BAD_INPUT", message: expect.stringMatching(cause) });
  expect(refusal.message).toMatch(/^Annotation 2: /);
});

test("refuses an empty list", async () => {
  await expect(annotate(DEMO, [])).rejects.toMatchObject({ code: "BAD_INPUT" });
});

test("an encrypted file still needs its password", async () => {
  const annotated = await annotate(fixture("cases/encrypted-user-password.pdf"), [{ text: "Secret" }], "grün-42");
  expect(await annotationsOf(annotated, "grün-42")).toMatchObject([{ text: "Secret" }]);
  expect(Buffer.from(annotated).toString("latin1")).not.toMatch(/Secret|536563726574/i);
  await expect(openPdf(annotated)).rejects.toMatchObject({ code: "PASSWORD_REQUIRED" });
});

const certified = (TransformParams: object) => ({ Reference: [{ TransformMethod: "DocMDP", TransformParams }] });

test.each([
  [{}, false],
  [{}, true],
  [certified({ P: 3 }), false],
])("a signed file keeps its signed bytes %#", async (entries, useObjectStreams) => {
  const original = await signed({ entries, useObjectStreams });
  const annotated = await annotate(original, [{ text: "Seen" }]);
  expect(Buffer.compare(annotated.subarray(0, original.length), original)).toBe(0);
  expect(await annotationsOf(annotated)).toMatchObject([{ text: "Seen" }]);
  expect(valuesOf(annotated)).toEqual(valuesOf(original));
});

test.each([{ P: 1 }, { P: 2 }, {}])("a file certified with %j is not annotated", async (parameters) => {
  await expect(annotate(await signed({ entries: certified(parameters) }), [{}])).rejects.toMatchObject({
    code: "FORBIDDEN",
  });
});
