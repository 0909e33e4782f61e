import { expect, test } from "vitest";
import { signed } from "../support/forms.ts";
import { codesOf, startServer } from "../support/server.ts";

const { ask, data } = await startServer();
const LOCKED = 'source: { path: "cases/encrypted-user-password.pdf" }, password: "grün-42"';

test("a flattened value becomes the page's text", async () => {
  const { fillForm } = await data(`mutation {
    fillForm(source: { path: "form.pdf" }, values: [{ name: "attendee.name", value: "Ελένη Шевченко" }], flatten: true) {
      text formFields { name }
    }
  }`);
  expect(fillForm).toEqual({ text: expect.stringContaining("Ελένη Шевченко"), formFields: [] });
});

test("a filled value shows in the render", async () => {
  const render = async (value: string) => {
    const { fillForm } = await data(`mutation {
      fillForm(source: { path: "form.pdf" }, values: [{ name: "notes", value: "${value}" }]) {
        page(number: 1) { render(dpi: 40) { base64 } }
      }
    }`);
    return fillForm.page.render.base64;
  };
  expect(await render("Київ")).not.toBe(await render(""));
});

test.each([`fillForm(${LOCKED}, values: [])`, `assemblePdf(parts: [{ ${LOCKED} }])`])(
  "a locked copy answers its maker, and later only those with the password (%#)",
  async (mutation) => {
    const { copy } = await data(`mutation { copy: ${mutation} { id pageCount } }`);
    expect(copy.pageCount).toBe(1);
    expect(codesOf(await ask(`{ document(source: { id: "${copy.id}" }) { text } }`))).toEqual(["PASSWORD_REQUIRED"]);
  },
);

test("assembled pages keep their text and links", async () => {
  const { assemblePdf } = await data(`mutation {
    assemblePdf(parts: [{ source: { path: "form.pdf" }, pages: [2] }, { source: { path: "form.pdf" }, pages: [1], rotate: 90 }]) {
      pages { rotation text links { targetPage } }
    }
  }`);
  expect(assemblePdf.pages).toEqual([
    { rotation: 0, text: expect.stringMatching(/^Terms/), links: [] },
    { rotation: 90, text: expect.stringMatching(/^Workshop booking/), links: [{ targetPage: 1 }] },
  ]);
});

test("a signed part needs discardSignatures", async () => {
  const source = { base64: Buffer.from(await signed()).toString("base64") };
  const mutation = "mutation ($part: PdfPartInput!) { assemblePdf(parts: [$part]) { pageCount } }";
  expect(codesOf(await ask(mutation, { part: { source } }))).toEqual(["FORBIDDEN"]);
  expect(await data(mutation, { part: { source, discardSignatures: true } })).toEqual({
    assemblePdf: { pageCount: 2 },
  });
});
