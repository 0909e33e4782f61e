import { execFileSync } from "node:child_process";
import { AnnotationFlags } from "pdf-lib";
import { expect, test } from "vitest";
import { answer, eventually } from "../support/browser.ts";
import { changed, DEMO, fieldsOf, valuesOf } from "../support/forms.ts";
import { codesOf } from "../support/server.ts";
import { button, download, drop, link, viewerOn } from "./viewer.ts";

const { server, open } = await viewerOn({
  "form.pdf": DEMO,
  "note.txt": "A note",
  "flagged.pdf": await changed(DEMO, (pdf) => {
    const form = pdf.getForm();
    form.getDropdown("country").enableEditing();
    form.getTextField("attendee.name").enablePassword();
    form.getField("reference").acroField.getWidgets()[0].setFlag(AnnotationFlags.Hidden);
  }),
  "restricted.pdf": execFileSync("qpdf", [
    "--encrypt",
    "",
    "boss",
    "256",
    "--modify=none",
    "--",
    "fixtures/form.pdf",
    "-",
  ]),
});
const FORM = { view: "Form" };
const FILL = "Fill and download";
const expiryOf = (id: string) => server.ask("query ($id: ID) { document(source: { id: $id }) { expiresAt } }", { id });
const nextCopy = async (page) =>
  (await (await page.waitForResponse((response) => response.request().postData()?.includes("ViewerFill"))).json()).data
    .copy.id;

test("marks a refused field by its label, then downloads the copy and deletes it", async () => {
  const page = await open("form.pdf", FORM, { width: 1000, height: 450 });
  const name = page.getByLabel("Full name");
  await name.fill("東京");
  await page.keyboard.press("Enter");
  expect(await page.getByRole("status").count()).toBe(0);
  await page.getByLabel("I accept").check();
  await button(page, FILL).click();
  expect(await page.getByRole("alert").textContent()).toContain('"Full name" cannot be drawn');
  expect(await name.getAttribute("aria-invalid")).toBe("true");
  await eventually(() =>
    page.getByRole("alert").evaluate((alert) => {
      const { x, y } = alert.getBoundingClientRect();
      return document.elementFromPoint(x + 5, y + 5) === alert;
    }),
  ).toBe(true);

  await name.fill("Ελένη");
  await page.getByLabel("Country").selectOption({ label: "Greece" });
  await page.getByLabel("Topics").selectOption(["Gilding", "Repair"]);
  const copy = nextCopy(page);
  const file = await download(page, () => button(page, FILL).click());
  expect(file.name).toBe("form-filled.pdf");
  expect(fieldsOf(file.bytes)).toMatchObject({
    "attendee.name": { value: "Ελένη" },
    country: { value: "GR" },
    topics: { values: ["Gilding", "Repair"] },
    terms: { checked: true },
  });
  await page.getByText("Downloaded.").waitFor();
  expect(codesOf(await expiryOf(await copy))).toEqual(["NOT_FOUND"]);
});

test("keeps what was entered across another file, an upload and a reload", async () => {
  const page = await open("form.pdf", FORM);
  await page.getByLabel("Full name").fill("Ada");
  await page.getByLabel("Country").selectOption("GR");
  const entered = () => Promise.all(["Full name", "Country"].map((label) => page.getByLabel(label).inputValue()));
  for (const leave of [() => link(page, "note.txt").click(), () => drop(page, { "other.txt": "A note" })]) {
    await leave();
    await page.getByText("A note").waitFor();
    await page.goBack();
    expect(await entered()).toEqual(["Ada", "GR"]);
  }
  await page.reload();
  expect(await entered()).toEqual(["Ada", "GR"]);
});

test("leaves a copy that expires when the server is cut off as it downloads", async () => {
  const page = await open("form.pdf", FORM);
  await page.getByLabel("Full name").fill("Ada");
  await page.route("**/*", (route) =>
    route.request().postData()?.includes("ViewerFill") ? route.continue() : route.abort(),
  );
  const copy = nextCopy(page);
  await button(page, FILL).click();
  expect(await page.getByRole("alert").textContent()).toMatch(/Could not fill form.pdf.*did not answer/);
  const { expiresAt } = (await expiryOf(await copy)).data.document;
  expect(Date.parse(expiresAt) - Date.now()).toBeLessThan(301_000);
  await page.unroute("**/*");
  expect(valuesOf((await download(page, () => button(page, FILL).click())).bytes)["attendee.name"]).toBe("Ada");
});

test("asks for the owner password until it is right", async () => {
  const page = await open("restricted.pdf", FORM);
  await page.getByLabel("Full name").fill("Ada");
  await button(page, FILL).click();
  await answer(page, "give its owner password", "wrong");
  const { bytes } = await download(page, () => answer(page, "not the owner password", "boss"));
  expect(valuesOf(bytes)["attendee.name"]).toBe("Ada");
});

test("hides hidden fields, masks and never saves a password, and lets an editable dropdown be typed in", async () => {
  const page = await open("flagged.pdf", FORM);
  await page.getByLabel("Full name").fill("hunter2");
  expect(await page.getByLabel("Full name").getAttribute("type")).toBe("password");
  expect(
    await page.locator("main input").evaluateAll((inputs) => inputs.map((input: any) => input.value)),
  ).not.toContain("WB-2041");
  for (const [typed, value] of [
    ["Atlantis", "Atlantis"],
    ["Greece", "GR"],
  ]) {
    await page.getByLabel("Country").fill(typed);
    const { bytes } = await download(page, () => button(page, FILL).click());
    expect(valuesOf(bytes)).toMatchObject({ country: value, "attendee.name": "hunter2" });
  }
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain("hunter2");
});

test("links a fill into GraphiQL without its values, and so that it cannot run without any", async () => {
  const page = await open("form.pdf", FORM);
  await page.getByLabel("Full name").fill("Ada");
  await download(page, () => button(page, FILL).click());
  await button(page, "Queries").click();
  const href = await page.locator("section", { hasText: "fillForm" }).getByRole("link").getAttribute("href");
  const query = new URL(href!, server.origin).searchParams.get("query")!;
  expect(query).not.toContain("Ada");
  expect((await server.ask(query)).errors![0].message).toMatch(/\$values.*was not provided/);
  expect((await server.data(query, { values: [{ name: "country", value: "GR" }] })).copy.id).toBeTruthy();
});
