import fc from "fast-check";
import { PDFName, PDFString } from "pdf-lib";
import { describe, expect, test } from "vitest";
import { QuireError } from "../../../src/model/problem.ts";
import { wrap } from "../../../src/pdf/edit/appearance/lay-out-text.ts";
import { visualRuns } from "../../../src/pdf/edit/appearance/visual-runs.ts";
import {
  assemble,
  changed,
  DEMO,
  fieldsOf,
  fill,
  fixture,
  holds,
  load,
  PDF_A_1,
  signed,
  valuesOf,
} from "../../support/forms.ts";
import { onePage } from "../../support/pdf.ts";

test("stores a value of every kind and leaves the other fields as they were", async () => {
  const filled = await fill(DEMO, [
    { name: "attendee.name", value: "Ελένη Łukasiewicz-Шевченко" },
    { name: "notes", value: "one (1)\\\r\ntwo" },
    { name: "country", value: "NO" },
    { name: "level", value: "Advanced" },
    { name: "topics", values: ["Repair", "Binding"] },
    { name: "terms", checked: true },
  ]);
  expect(valuesOf(filled)).toEqual({
    ...valuesOf(DEMO),
    "attendee.name": "Ελένη Łukasiewicz-Шевченко",
    notes: "one (1)\\\ntwo",
    country: "NO",
    level: "Advanced",
    topics: "Binding",
    terms: "Yes",
  });
  expect(fieldsOf(filled).topics.values).toEqual(["Binding", "Repair"]);
  const [before, after] = await Promise.all([load(DEMO), load(filled)]);
  expect([after.getProducer(), after.getModificationDate()]).toEqual([before.getProducer(), undefined]);
});

test("sets checkboxes and radios by their own state names", async () => {
  const values = { terms: "Off", news: "Yes", delivery: "Post", size: "Klein", country: "" };
  const filled = await fill(fixture("cases/form-buttons-choices.pdf"), values);
  expect(valuesOf(filled)).toEqual(values);
  expect(valuesOf(await fill(filled, { size: "Groß" })).size).toBe("Groß");
});

test("leaves nothing of a replaced value in the file", async () => {
  const first = await fill(DEMO, { notes: "Confidential" });
  expect(await holds(first, "Confidential")).toBe(true);
  expect(await holds(await fill(first, { notes: "" }), "Confidential")).toBe(false);
});

test.each([
  [{ name: "nope", value: "x" }, /no form field named "nope"/],
  [{ name: "reference", value: "x" }, /"reference" is read-only/],
  [{ name: "country", value: "Norway" }, /no option "Norway".*"NO" \(Norway\)/],
  [{ name: "level", value: "Expert" }, /"level" has no option/],
  [{ name: "level", checked: true }, /several boxes/],
  [{ name: "country", values: ["NO", "PT"] }, /only one value/],
  [{ name: "attendee.postcode", value: "123456789" }, /at most 8 characters/],
  [{ name: "attendee.town", value: "a\nb" }, /only one line/],
  [{ name: "attendee.town", value: "word ".repeat(80) }, /"attendee.town" is too long/],
  [{ name: "notes", value: "я".repeat(2_000_000) }, /"notes" is too long/],
  [{ name: "attendee.town", value: "東京" }, /"attendee.town" cannot be drawn.*U\+6771/],
  [{ name: "notes", checked: true }, /not a checkbox/],
  [{ name: "notes" }, /exactly one of/],
  [{ name: "signature", value: "x" }, /takes no value/],
])("refuses bad value %#", async (value, message) => {
  await expect(fill(DEMO, [value])).rejects.toMatchObject({
    code: "BAD_INPUT",
    message: expect.stringMatching(message),
  });
});

test("flattening leaves no field, and keeps other annotations", async () => {
  const flat = await fill(DEMO, { notes: "Painted" }, { flatten: true });
  expect(fieldsOf(flat)).toEqual({});
  expect([await holds(flat, "Painted"), await holds(flat, "/Widget"), await holds(flat, "/Link")]).toEqual([
    true,
    false,
    true,
  ]);
});

test("drops the XFA twin of a form, and refuses a dynamic one", async () => {
  const hybrid = await changed(DEMO, (pdf) =>
    pdf.catalog
      .getAcroForm()!
      .dict.set(PDFName.of("XFA"), pdf.context.register(pdf.context.stream("<xdp>stale</xdp>"))),
  );
  expect(await holds(await fill(hybrid, { notes: "x" }), "stale")).toBe(false);
  const dynamic = await changed(hybrid, (pdf) => pdf.catalog.set(PDFName.of("NeedsRendering"), pdf.context.obj(true)));
  await expect(fill(dynamic, { notes: "x" })).rejects.toMatchObject({ code: "UNSUPPORTED_FORMAT" });
});

describe("a small form", () => {
  const field = (name: string, entries = "") =>
    `<< /Subtype /Widget /FT /Tx /T (${name}) /DA (/Helv 9 Tf) /Rect [9 9 200 30] ${entries} >>`;
  const form = (other = "", version = "1.7", catalog = "") => {
    const bytes = onePage("", {
      page: "/Annots [6 0 R 7 0 R]",
      catalog: `/AcroForm << /NeedAppearances true /Fields [6 0 R 7 0 R] >> ${catalog}`,
      objects: [...PDF_A_1.objects, field("name"), field("other", other)],
    });
    bytes.write(`%PDF-${version}`);
    return bytes;
  };
  const latin1 = (bytes: Uint8Array) => Buffer.from(bytes).toString("latin1");

  test("is filled though another field holds text that no font draws, but not flattened", async () => {
    const bytes = form("/V <FEFF67714EAC>");
    expect(valuesOf(await fill(bytes, { name: "Zoë" }))).toEqual({ name: "Zoë", other: "東京" });
    await expect(fill(bytes, { name: "Zoë" }, { flatten: true })).rejects.toThrow(/"other" cannot be drawn/);
  });

  test.each([
    ["2.0", "", "2.0", true],
    ["1.4", "/Version /2.0", "2.0", true],
    ["1.4", "", "1.4", false],
    ["1.7", PDF_A_1.catalog, "1.7", false],
  ])(
    "of version %s with '%s' keeps its version, and packs objects only if it may",
    async (header, catalog, version, packs) => {
      const filled = latin1(await fill(form("", header, catalog), { name: "x" }));
      expect([filled.slice(5, 8), filled.includes("/ObjStm"), filled.includes("/XRef")]).toEqual([
        version,
        packs,
        packs,
      ]);
    },
  );

  test("of version 2.0 is assembled as that", async () => {
    expect(latin1(await assemble({ bytes: form() }, { bytes: form("", "2.0") }))).toMatch(/^%PDF-2\.0/);
  });

  test("that claims PDF/A embeds its font", async () => {
    expect(latin1(await fill(form("", "1.4", PDF_A_1.catalog), { name: "x" }))).toContain("/FontFile2");
  });

  test("takes the largest MaxLen as no limit", async () => {
    const filled = await fill(form("/MaxLen 4294967295 /Ff 16777216"), { other: "x" });
    expect(fieldsOf(filled).other).toMatchObject({ value: "x", maxLength: null });
  });
});

describe("an encrypted form", () => {
  test("still needs its password", async () => {
    const password = "grün-42";
    const filled = await fill(fixture("cases/encrypted-user-password.pdf"), { locker: "Ж-9" }, { password });
    expect(valuesOf(filled, password)).toEqual({ locker: "Ж-9" });
    expect(() => valuesOf(filled)).toThrow(expect.objectContaining({ code: "PASSWORD_REQUIRED" }));
  });

  test("keeps its permissions", async () => {
    const filled = await fill(fixture("cases/encrypted-owner-only.pdf"), { locker: "C-1" });
    expect(valuesOf(filled)).toEqual({ locker: "C-1" });
    await expect(fill(filled, {}, { flatten: true })).rejects.toMatchObject({ code: "FORBIDDEN" });
  });
});

describe("a signed form", () => {
  test.each([false, true])("keeps its signed bytes (object streams: %s)", async (useObjectStreams) => {
    const original = await signed({ useObjectStreams });
    const filled = await fill(original, { notes: "Після" });
    expect(Buffer.compare(filled.subarray(0, original.length), original)).toBe(0);
    expect(valuesOf(filled)).toMatchObject({ notes: "Після", signature: "Signed" });
  });

  test("is filled behind a long warning of a web server", async () => {
    const original = Buffer.concat([Buffer.from("<b>Warning</b>\n".repeat(200)), await signed()]);
    const filled = await fill(original, { notes: "x" });
    expect(valuesOf(await fill(filled, { country: "NO" }))).toMatchObject({ notes: "x", country: "NO" });
  });

  test("is not flattened", async () => {
    await expect(fill(await signed(), {}, { flatten: true })).rejects.toMatchObject({ code: "FORBIDDEN" });
  });

  test.each([
    [{ P: 1 }, true],
    [{ Action: "Include", Fields: [PDFString.of("attendee")] }, false],
    [{ Action: "Exclude", Fields: [PDFString.of("notes")] }, false],
  ])("locks the fields that its signature covers %#", async (TransformParams, locksNotes) => {
    const locked = await signed({ entries: { Reference: [{ TransformParams }] } });
    expect(fieldsOf(locked).notes.readOnly).toBe(locksNotes);
    await expect(fill(locked, { "attendee.name": "x" })).rejects.toThrow(/a signature has locked it/);
  });
});

test("wrapping loses no letter and passes no margin", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[ab ]{0,80}$/), fc.integer({ min: 1, max: 20 }), (text, width) => {
      const lines = wrap(text, width, (piece) => piece.length);
      expect(lines.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
      expect(lines.every((line) => line.length <= width)).toBe(true);
    }),
    { seed: 1 },
  );
});

test("orders the runs of mixed-direction text for display", () => {
  expect(visualRuns("שלום (12) עולם")).toEqual([
    { text: "( עולם", isRightToLeft: true },
    { text: "12", isRightToLeft: false },
    { text: "שלום )", isRightToLeft: true },
  ]);
});

test("a mutated file is edited or refused with a code", async () => {
  const original = fixture("cases/form-buttons-choices.pdf");
  const mutations = fc.array(fc.tuple(fc.nat(original.length - 1), fc.constantFrom(..."0159/[]<>() R")), {
    maxLength: 6,
  });
  await fc.assert(
    fc.asyncProperty(mutations, async (changes) => {
      const bytes = original.slice();
      for (const [at, letter] of changes) bytes[at] = letter.charCodeAt(0);
      for (const edit of [() => fill(bytes, { news: "Yes" }, { flatten: true }), () => assemble({ bytes })]) {
        const result = await edit().catch((error) => error);
        if (!(result instanceof QuireError)) expect((await load(result)).context.trailerInfo.Root).toBeDefined();
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});
