import { describe, expect, it } from "vitest";
import { contentOf, deflated, edges, onePage, stream, text, textsOf, wordsOf } from "../../support/pdf.ts";

const form = (content: string, entries = "") => stream(content, `/Subtype /Form /BBox [0 0 400 300] ${entries}`);

describe("positions", () => {
  it.each([
    ["plain text", text("(abc) Tj"), "", [50, 92, 68, 102], 0],
    ["rise", text("5 Ts (abc) Tj"), "", [50, 87, 68, 97], 0],
    ["horizontal scaling", text("50 Tz (abc) Tj"), "", [50, 92, 59, 102], 0],
    ["leading", text("12 TL (abc) '"), "", [50, 104, 68, 114], 0],
    ["word spacing", text('4 0 ( abc) "'), "", [60, 92, 78, 102], 0],
    ["a transform", `2 0 0 2 -50 -200 cm ${text("(abc) Tj")}`, "", [50, 84, 86, 104], 0],
    ["a restored transform", `q 2 0 0 2 0 0 cm Q ${text("(abc) Tj")}`, "", [50, 92, 68, 102], 0],
    ["a negative font size", text("/Mono -10 Tf (abc) Tj"), "", [32, 98, 50, 108], 180],
    ["text that runs upwards", text("0 1 -1 0 50 200 Tm (abc) Tj"), "", [42, 82, 52, 100], 270],
    ["/Rotate 90", text("(abc) Tj"), "/Rotate 90", [198, 50, 208, 68], 90],
    ["/Rotate 180", text("(abc) Tj"), "/Rotate 180", [332, 198, 350, 208], 180],
    ["/Rotate -90", text("(abc) Tj"), "/Rotate -90", [92, 332, 102, 350], 270],
    ["a crop box", text("(abc) Tj"), "/CropBox [40 100 300 250]", [10, 42, 28, 52], 0],
    ["a user unit", text("(abc) Tj"), "/UserUnit 2", [100, 184, 136, 204], 0],
  ])("places %s", async (_, content, page, box, rotation) => {
    const words = await wordsOf(content, { page });
    expect(words.map((word) => [word.text, edges(word), word.rotation])).toEqual([["abc", box, rotation]]);
  });
});

describe("what shows", () => {
  it("drops text outside the page or the clip, and keeps a cut word whole", async () => {
    expect(await textsOf(text("400 0 Td (beside) Tj -400 200 Td (above) Tj"))).toEqual([]);
    expect(await textsOf(`q 0 0 85 300 re W n ${text("(one twenty three) Tj")} Q`)).toEqual(["one", "twenty"]);
  });

  it("cuts a word at the edge of the page", async () => {
    expect(await textsOf(text("333 0 Td (abcdefgh) Tj"))).toEqual(["abc"]);
  });

  it("keeps invisible text, which is how OCR layers are drawn", async () => {
    expect(await textsOf(text("3 Tr (layer) Tj"))).toEqual(["layer"]);
  });

  it("drops hidden layers, in marks, memberships and forms", async () => {
    const layered = (name: string, y: number) => `/OC /${name} BDC ${text(`0 ${y} Td (${name}) Tj`)} EMC `;
    const parts = {
      catalog: "/OCProperties << /OCGs [5 0 R 6 0 R] /D << /OFF [6 0 R] >> >>",
      resources: `/XObject << /X 7 0 R >> /Properties << /on 5 0 R /off 6 0 R
        /all << /Type /OCMD /OCGs [5 0 R 6 0 R] /P /AllOn >> /not << /Type /OCMD /VE [/Not 6 0 R] >> >>`,
      objects: ["<< /Type /OCG >>", "<< /Type /OCG >>", form(text("(form) Tj"), "/OC 6 0 R")],
    };
    const content = ["on", "off", "all", "not"].map((name, index) => layered(name, index * 20)).join("");
    expect(await textsOf(`${content} /X Do`, parts)).toEqual(["on", "not"]);
  });

  it.each([
    ["replaces glyphs", "(o) Tj /Span << /ActualText (ffi) >> BDC (X) Tj EMC (ce) Tj", ["office"]],
    ["may hold several words", "/Span << /ActualText (New York) >> BDC (NYC) Tj EMC", ["New", "York"]],
    ["may be UTF-16", "/Span << /ActualText <FEFF03B1> >> BDC (a) Tj EMC", ["α"]],
    ["may be an undrawn soft hyphen", "/Span << /ActualText <FEFF00AD> >> BDC ( ) Tj EMC (word) Tj", ["word"]],
  ])("ActualText %s", async (_, operators, expected) => {
    expect(await textsOf(text(operators))).toEqual(expected);
  });

  it("reads visible annotations, and not hidden ones", async () => {
    const note = (flags: number, y: number) =>
      `<< /Subtype /FreeText /F ${flags} /Rect [100 ${y} 200 ${y + 20}] /AP << /N 5 0 R >> >>`;
    const words = await wordsOf("2 0 0 2 0 0 cm", {
      page: `/Annots [${note(4, 100)} ${note(2, 200)}]`,
      objects: [stream("BT /Mono 10 Tf 0 5 Td (note) Tj ET", "/BBox [0 0 100 20]")],
    });
    expect(words.map((word) => [word.text, edges(word)])).toEqual([["note", [100, 187, 124, 197]]]);
  });

  it("reads typed text that has no appearance, except a password", async () => {
    const field = (entries: string, y: number) =>
      `<< /Subtype /Widget /FT /Tx /Rect [100 ${y} 200 ${y + 20}] ${entries} >>`;
    const note = "<< /Subtype /FreeText /Rect [10 10 60 60] /Contents (wrapped typed note) >>";
    const words = await wordsOf("", {
      page: `/Annots [${field("/V <FEFF0416>", 100)} ${field("/V (secret) /Ff 8192", 200)} ${note}]`,
    });
    expect(words.map((word) => [word.text, word.x0, word.baseline]).slice(0, 3)).toEqual([
      ["Ж", 102, 193],
      ["wrapped", 12, 250],
      ["typed", 12, 262],
    ]);
    expect(words).toHaveLength(4);
  });

  it("gives each word its style and mark", async () => {
    const words = await wordsOf(`1 0 0 rg /P << /MCID 7 >> BDC ${text("/Bold 12 Tf (red) Tj")} EMC`);
    const font = { name: "Courier-Bold", bold: true, italic: false, monospace: true };
    expect(words).toMatchObject([{ color: 0xff0000, markId: 7, fontSize: 12, baseline: 100, font }]);
  });
});

describe("forms and streams", () => {
  it("draws a form through its matrix, and keeps its state inside it", async () => {
    const objects = [form(`Q Q ${text("(in) Tj")} 9 0 0 9 0 0 cm q`, "/Matrix [1 0 0 1 100 0]")];
    const words = await wordsOf(`q /X Do ${text("(out) Tj")} Q`, { resources: "/XObject << /X 5 0 R >>", objects });
    expect(words.map((word) => [word.text, word.x0])).toEqual([
      ["in", 150],
      ["out", 50],
    ]);
  });

  it("draws a form that draws itself once", async () => {
    const objects = [form(`${text("(once) Tj")} 1 0 0 1 0 20 cm /X Do`)];
    expect(await textsOf("/X Do", { resources: "/XObject << /X 5 0 R >>", objects })).toEqual(["once"]);
  });

  it("reports a page whose only form is missing", async () => {
    await expect(wordsOf("/X Do", { resources: "/XObject << /X 9 0 R >>" })).rejects.toMatchObject({
      code: "MALFORMED",
    });
  });

  it("joins a page's streams", async () => {
    const objects = [stream("BT /Mono 10 Tf 50 200"), stream("Td (joined) Tj ET")];
    expect(await textsOf("", { page: "/Contents [5 0 R 9 0 R 6 0 R]", objects })).toEqual(["joined"]);
  });

  it("passes over an inline image whose data looks like operators", async () => {
    const content = await contentOf(
      onePage(`q 40 0 0 30 10 20 cm BI /W 9 /H 1 ID ( EI \x80\xff(\nEI Q ${text("(after) Tj")}`),
    );
    expect(content.images.map(edges)).toEqual([[10, 250, 50, 280]]);
    expect(content.words.map((word) => word.text)).toEqual(["after"]);
  });

  it("forgives joined operators, stray operands and unknown operators", async () => {
    expect(await textsOf("qBT 9 /Mono 10 Tf 1 odd 50 200 Td Td (kept) TjET Q Q")).toEqual(["kept"]);
  });

  it("reads a compressed stream that lacks its checksum", async () => {
    const objects = [stream(deflated(text("(whole) Tj")).slice(0, -4), "/Filter /FlateDecode")];
    expect(await textsOf("", { page: "/Contents 5 0 R", objects })).toEqual(["whole"]);
  });

  it.each([
    ["is missing", []],
    ["has no valid header", [stream("not deflated", "/Filter /FlateDecode")]],
    ["is corrupt", [stream("\x78\x9c\xff\xff\xff\xff", "/Filter /FlateDecode")]],
    ["is cut short", [stream(deflated(text("(one two three) Tj").repeat(9)).slice(0, 20), "/Filter /FlateDecode")]],
    ["has an unknown filter", [stream("abcdef", "/Filter /Secret")]],
  ])("reports a content stream that %s", async (_, objects) => {
    await expect(wordsOf("", { page: "/Contents 5 0 R", objects })).rejects.toMatchObject({
      code: "MALFORMED",
      message: expect.stringContaining("Page 1"),
    });
  });
});

describe("shapes", () => {
  it.each([
    ["a stroked line", "10 100 m 90 100 l S", { rules: [[10, 200, 90, 200]] }],
    ["a hairline fill", "10 99.5 80 1 re f", { rules: [[10, 200, 90, 200]] }],
    ["a clipped line", "0 0 50 300 re W n 10 100 m 90 100 l S", { rules: [[10, 200, 50, 200]] }],
    ["a stretched pixel", "80 0 0 1 10 99.5 cm BI ID x EI", { rules: [[10, 200, 90, 200]] }],
    ["a filled rectangle", "10 100 80 20 re f", { fills: [[10, 180, 90, 200]] }],
    ["a slanted line", "10 100 m 90 120 l S", { drawings: [[10, 180, 90, 200]] }],
    ["a curve", "10 100 m 30 120 60 120 90 100 c f", { drawings: [[10, 180, 90, 200]] }],
    ["a path that is not painted", "10 100 80 20 re n", {}],
  ])("sorts %s", async (_, content, expected) => {
    const { rules, fills, drawings, images } = await contentOf(onePage(content));
    const found = Object.entries({ rules, fills, drawings, images }).filter(([, rects]) => rects.length > 0);
    expect(Object.fromEntries(found.map(([kind, rects]) => [kind, rects.map(edges)]))).toEqual(expected);
  });

  it.each(["10 100 80 20 re S", "10 100 80 20 re 11 101 78 18 re f*"])(
    "reads the frame %s as four rules",
    async (path) => {
      const { rules, fills } = await contentOf(onePage(path));
      expect([rules.length, fills.length]).toEqual([4, 0]);
    },
  );
});

describe("limits", () => {
  const forms = [6, 7, 8].map((next) => form("/X Do /X Do", `/Resources << /XObject << /X ${next} 0 R >> >>`));
  const nested = onePage("/X Do", { resources: "/XObject << /X 5 0 R >>", objects: [...forms, form("")] });
  const bomb = onePage("", {
    page: "/Contents 5 0 R",
    objects: [stream(deflated(" ".repeat(1e5)), "/Filter /FlateDecode")],
  });

  it.each([
    ["--max-page-operators", nested, { maxPageOperators: 10 }],
    ["--max-form-depth", nested, { maxFormDepth: 3 }],
    ["--max-stream-bytes", nested, { maxStreamBytes: 50 }],
    ["--max-stream-bytes", bomb, { maxStreamBytes: 5e4 }],
    ["--max-page-items", onePage(text("(eleven long) Tj")), { maxPageItems: 10 }],
    ["--max-page-items", onePage("0 0 9 9 re ".repeat(20)), { maxPageItems: 10 }],
  ])("refuses a page over %s", async (flag, bytes, limits) => {
    await expect(contentOf(bytes)).resolves.toBeDefined();
    await expect(contentOf(bytes, limits)).rejects.toMatchObject({
      code: "LIMIT_EXCEEDED",
      message: expect.stringContaining(flag),
    });
  });
});
