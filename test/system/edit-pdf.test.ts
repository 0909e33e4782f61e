import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PDFDict, PDFName } from "pdf-lib";
import { afterAll, expect, test } from "vitest";
import { annotate, assemble, changed, DEMO, fill, fixture, signed } from "../support/forms.ts";
import { edges, onePage, openPdf } from "../support/pdf.ts";
import { decode, farthestApart } from "../support/pixels.ts";

const folder = mkdtempSync(join(tmpdir(), "quire-edit-"));
afterAll(() => rmSync(folder, { recursive: true }));

const VALUES = {
  "attendee.name": "Ελένη Παπαδοπούλου",
  "attendee.town": "Київ, Łódź, Hà Nội",
  notes: "Crème brûlée (twice)\nfor €5",
  country: "NO",
  level: "Advanced",
  newsletter: "Yes",
};
const SHOWN = ["Ελένη Παπαδοπούλου", "Київ, Łódź, Hà Nội", "Crème brûlée (twice)", "for €5", "Norway", "WB-2041"];

let saved = 0;
function save(bytes: Uint8Array) {
  const path = join(folder, `${saved++}.pdf`);
  writeFileSync(path, bytes);
  return path;
}

/** The text that poppler sees, once qpdf has found no fault and poppler has made no complaint. */
function checkedText(bytes: Uint8Array, password = "") {
  const path = save(bytes);
  execFileSync("qpdf", ["--check", `--password=${password}`, path]);
  const { stdout, stderr } = spawnSync("pdftotext", ["-upw", password, path, "-"], { encoding: "utf8" });
  expect(stderr).toBe("");
  return stdout;
}

const pixels = (bytes: Uint8Array) => execFileSync("pdftoppm", ["-gray", "-r", "50", save(bytes)]);
const encrypted = (...options: string[]) =>
  execFileSync("qpdf", ["--allow-weak-crypto", "--encrypt", "user", "owner", ...options, "--", save(DEMO), "-"]);
const encryptionOf = (bytes: Uint8Array) =>
  execFileSync("qpdf", ["--show-encryption", "--password=user", save(bytes)], { encoding: "utf8" });

test.each([false, true])("poppler shows the filled values (flatten: %s)", async (flatten) => {
  const text = checkedText(await fill(DEMO, VALUES, { flatten }));
  for (const shown of SHOWN) expect(text).toContain(shown);
});

test("flattening and assembling change no pixel", async () => {
  const filled = await fill(DEMO, VALUES);
  expect(pixels(filled).equals(pixels(DEMO))).toBe(false);
  expect(pixels(await fill(filled, {}, { flatten: true })).equals(pixels(filled))).toBe(true);
  expect(pixels(await assemble({ bytes: filled })).equals(pixels(filled))).toBe(true);
});

test("a form that leaves drawing to the viewer shows old and new values, also when merged", async () => {
  const undrawn = fixture("cases/form-hierarchical.pdf");
  expect(checkedText(await fill(undrawn, { "sender.name": "Северный склад" }))).toMatch(/Северный склад.*South Shop/s);
  const merged = await assemble({ bytes: undrawn }, { bytes: await fill(DEMO, VALUES) });
  expect(checkedText(merged)).toMatch(/South Shop.*Ελένη/s);
});

test("accents show although the form's own font has no encoding for them", async () => {
  const bare = await changed(fixture("cases/form-hierarchical.pdf"), ({ context }) => {
    for (const [, object] of context.enumerateIndirectObjects()) {
      if (object instanceof PDFDict) object.delete(PDFName.of("Encoding"));
    }
  });
  expect(checkedText(await fill(bare, { "sender.name": "Crème €5" }))).toContain("Crème €5");
});

test("a configured font draws what the built-in one lacks", async () => {
  const value = { notes: "Երևան ✓" };
  await expect(fill(DEMO, value)).rejects.toThrow(/cannot be drawn/);
  const formFonts = [execFileSync("fc-match", ["--format=%{file}", "DejaVu Sans"], { encoding: "utf8" })];
  expect(checkedText(await fill(DEMO, value, { formFonts }))).toContain(value.notes);
});

test.each([
  ["40"],
  ["128", "--use-aes=n"],
  ["128", "--use-aes=y", "--cleartext-metadata"],
  ["256", "--force-R5"],
  ["256"],
])("encryption %s %s is kept", async (...options) => {
  const bytes = encrypted(...options);
  const filled = await fill(bytes, VALUES, { password: "user" });
  for (const edited of [
    filled,
    await annotate(filled, [{}], "user"),
    await assemble({ bytes: filled, password: "user", pages: [1] }),
  ]) {
    expect(checkedText(edited, "user")).toContain(SHOWN[0]);
    expect(encryptionOf(edited)).toBe(encryptionOf(bytes));
  }
});

test.each([
  ["40", "--modify=n", "--annotate=n"],
  ["128", "--modify=none"],
  ["256", "--modify=none"],
])("only the owner edits a restricted file with a %s-bit key", async (...options) => {
  const bytes = encrypted(...options);
  await expect(fill(bytes, VALUES, { password: "user" })).rejects.toMatchObject({ code: "FORBIDDEN" });
  await expect(annotate(bytes, [{}], "user")).rejects.toMatchObject({ code: "FORBIDDEN" });
  await expect(assemble({ bytes, password: "user" })).rejects.toMatchObject({ code: "FORBIDDEN" });
  expect(checkedText(await fill(bytes, VALUES, { password: "owner", flatten: true }), "user")).toContain(SHOWN[0]);
});

test.each([false, true])("a signature stays valid (object streams: %s)", async (useObjectStreams) => {
  const [key, certificate] = [join(folder, "key.pem"), join(folder, "certificate.pem")];
  const request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=Test"];
  execFileSync("openssl", [...request, "-keyout", key, "-out", certificate], { stdio: "ignore" });
  const sign = (input: Buffer) =>
    execFileSync("openssl", ["cms", "-sign", "-binary", "-outform", "DER", "-signer", certificate, "-inkey", key], {
      input,
    });
  const filled = await annotate(await fill(await signed({ sign, useObjectStreams }), VALUES), [{}]);
  expect(checkedText(filled)).toContain(SHOWN[0]);
  expect(spawnSync("pdfsig", ["-nocert", save(filled)], { encoding: "utf8" }).stdout).toContain("Signature is Valid");
});

test("leave to fill a form is not leave to annotate", async () => {
  const bytes = encrypted("256", "--annotate=n", "--form=y");
  await fill(bytes, VALUES, { password: "user" });
  await expect(annotate(bytes, [{}], "user")).rejects.toMatchObject({ code: "FORBIDDEN" });
  expect(checkedText(await annotate(bytes, [{}], "owner"), "user")).toContain("WB-2041");
});

test.each([
  ["in PDFDocEncoding", "€uro", Buffer.from("\xa0uro", "latin1"), ["128", "--use-aes=y"]],
  ["in UTF-8", "пароль", Buffer.from("пароль"), ["128", "--use-aes=n"]],
  ["in Windows-1251", "да", Buffer.from("e4e0", "hex"), ["40", "--annotate=y"]],
  ["in GBK", "密码", Buffer.from("c3dcc2eb", "hex"), ["128", "--use-aes=y"]],
  ["of revision 5", "hasło", Buffer.from("hasło"), ["256", "--force-R5"]],
  ["of revision 6, folded", "ﬁné", Buffer.from("finé"), ["256"]],
])("passwords %s open and edit a file", async (_, password, bytes, [bits, ...options]) => {
  const [user, owner] = [bytes.toString("hex"), `${bytes.toString("hex")}21`];
  const restrictions = bits === "40" ? ["--modify=n"] : ["--modify-other=n"];
  const command = ["--allow-weak-crypto", "--password-mode=hex-bytes", "--encrypt", user, owner, bits, ...options];
  const locked = execFileSync("qpdf", [...command, ...restrictions, "--", save(DEMO), "-"]);
  const filled = await fill(locked, VALUES, { password });
  await expect(fill(filled, {}, { password, flatten: true })).rejects.toMatchObject({ code: "FORBIDDEN" });
  const flat = await fill(filled, {}, { password: `${password}!`, flatten: true });
  expect((await openPdf(flat, { password })).isEncrypted).toBe(true);
  execFileSync("qpdf", ["--check", "--password-mode=hex-bytes", `--password=${user}`, save(flat)]);
});

test.each(["", "/Rotate 90", "/Rotate 180 /CropBox [20 30 380 290]", "/Rotate 270 /CropBox [9 9 300 200]"])(
  "poppler draws each annotation in its box on a page with '%s'",
  async (page) => {
    const boxes = [{ x0: 50, top: 60, x1: 130, bottom: 90 }];
    for (const [kind, ink] of [
      ["HIGHLIGHT", [50, 60, 130, 90]],
      ["UNDERLINE", [50, 88, 130, 90]],
      ["STRIKEOUT", [50, 75, 130, 77]],
      ["NOTE", [50, 60, 74, 83]],
    ] as const) {
      const annotated = await annotate(onePage("", { page }), [{ kind, boxes, color: "#000000" }]);
      checkedText(annotated);
      const drawn = await decode(execFileSync("pdftoppm", ["-png", "-cropbox", "-r", "72", save(annotated)]));
      expect(farthestApart(edges(drawn.ink()), [...ink]), kind).toBeLessThanOrEqual(1);
    }
  },
);
