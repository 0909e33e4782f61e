import { readdirSync, readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { PDFDocument } from "pdf-lib";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { visit } from "../support/browser.ts";
import { DEMO, fieldsOf, fixture } from "../support/forms.ts";
import { startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const MARKUP = "<img src=x onerror=alert(1)>";
const PATIENCE = { timeout: 30_000 };

async function book(pageCount: number) {
  const pdf = await PDFDocument.create();
  for (let number = 1; number <= pageCount; number++) pdf.addPage().drawText(`Leaf${number} ends`, { x: 100, y: 700 });
  return pdf.save();
}

const folder = tempFolder({
  "book.pdf": await book(40),
  "form.pdf": DEMO,
  "locked.pdf": fixture("cases/encrypted-user-password.pdf"),
  "broken.pdf": "%PDF-1.7 and no more",
  "report.pdf": fixture("report.pdf"),
  [`${MARKUP}.csv`]: `Item,Note\nglue,${MARKUP}\n`,
  "story.html": `<title>Paper</title><article><p>${"Rag paper lasts for centuries when it is kept dry. ".repeat(12)}</p>
    <img src="http://127.0.0.1:9/mill.png" alt="A mill"><p>&lt;b&gt; stays text, as it should in every view.</p></article>`,
});
const data = tempFolder();
const server = await startServer({ folder, data });

const open = (path: string, view = "") => visit(`${server.origin}/#${new URLSearchParams({ path, view })}`);
const sheet = (page: Page, number: number) => page.getByRole("region", { name: `Page ${number}`, exact: true });
const storedFiles = () =>
  readdirSync(data, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile()).length;

test("is served under a policy that allows no inline script and no other origin", async () => {
  const policy = (await fetch(server.origin)).headers.get("content-security-policy");
  expect(policy).toMatch(/^default-src 'none'; script-src 'self';/);
});

test("loads pages as they come near, with text that lies on its words", async () => {
  const page = await open("book.pdf");
  await sheet(page, 1).locator("img").waitFor();
  expect(await sheet(page, 30).locator("img").count()).toBe(0);
  await sheet(page, 30).scrollIntoViewIfNeeded();
  await sheet(page, 30).locator("img").waitFor();

  const word = page.getByText("Leaf30");
  await word.dblclick({ position: { x: 9, y: 9 } });
  expect(await page.evaluate(() => String(getSelection()))).toBe("Leaf30");
  const [paper, box] = [(await sheet(page, 30).boundingBox())!, (await word.boundingBox())!];
  expect(((box.x - paper.x) / paper.width) * 595.28).toBeCloseTo(100, 0);
});

test.each([
  ["Words", "words"],
  ["Elements", "elements"],
  ["Table cells", "cells"],
])("overlays %s", async (label, kind) => {
  const page = await open("report.pdf");
  const box = page.locator(`.overlay.${kind} > div`).first();
  await box.waitFor({ state: "attached" });
  expect(await box.isVisible()).toBe(false);
  await page.getByLabel(label).check();
  expect(await box.isVisible()).toBe(true);
});

test("opens a file and finds a word by keyboard alone", async () => {
  const page = await visit(server.origin);
  const tabTo = async (target: ReturnType<Page["locator"]>) => {
    await target.waitFor();
    while (!(await target.evaluate((element) => element === document.activeElement))) await page.keyboard.press("Tab");
  };
  await tabTo(page.getByRole("link", { name: "book.pdf" }));
  await page.keyboard.press("Enter");
  await tabTo(page.getByRole("searchbox", { name: "Search this document" }));
  await page.keyboard.type("leaf25\n");
  await sheet(page, 25).locator("img").waitFor();
  const { y } = (await sheet(page, 25).locator("mark.current").boundingBox())!;
  expect(y > 0 && y < 900).toBe(true);
});

test("copies a table as CSV, and shows a document's markup as text", async () => {
  const page = await open(`${MARKUP}.csv`, "Tables");
  await page.getByRole("button", { name: "Copy as CSV" }).click();
  await page.getByText("Copied.").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`glue,${MARKUP}`);
  expect(await page.getByRole("cell").last().textContent()).toBe(MARKUP);
  await page.getByRole("link", { name: "Markdown" }).click();
  await page.locator(".markdown", { hasText: "glue" }).waitFor();
  expect(await page.locator("main img, .files img").count()).toBe(0);
});

test("shows an article without fetching its pictures", async () => {
  const page = await open("story.html");
  expect(await page.getByRole("article").textContent()).toMatch(/Rag paper.*A mill.*<b> stays text/s);
});

test("fills a form, names a bad value, downloads the copy and leaves none behind", async () => {
  const before = storedFiles();
  const page = await open("form.pdf", "Form");
  const submit = page.getByRole("button", { name: "Fill and download" });
  await page.getByLabel("Full name").fill("東京");
  await submit.click();
  expect(await page.getByRole("alert").textContent()).toContain('"attendee.name" cannot be drawn');

  await page.getByLabel("Full name").fill("Ελένη");
  await page.getByLabel("Country").selectOption({ label: "Greece" });
  await page.getByLabel("Topics").selectOption(["Gilding", "Repair"]);
  await page.getByLabel("I accept").check();
  const [download] = await Promise.all([page.waitForEvent("download"), submit.click()]);
  expect(download.suggestedFilename()).toBe("form-filled.pdf");
  expect(fieldsOf(readFileSync(await download.path()))).toMatchObject({
    "attendee.name": { value: "Ελένη" },
    country: { value: "GR" },
    topics: { values: ["Gilding", "Repair"] },
    terms: { checked: true },
  });
  await page.getByText("No copy is left").waitFor();
  expect(storedFiles()).toBe(before);
});

test("lists a dropped file, across reloads, until it is deleted", async () => {
  const before = storedFiles();
  const page = await visit(server.origin);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["Dropped words"], "note.txt"));
    return transfer;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByText("Dropped words").waitFor();
  expect(storedFiles()).toBeGreaterThan(before);
  await page.reload();
  await page.getByRole("button", { name: "Delete note.txt from the server" }).click();
  await page.getByText("note.txt is deleted").waitFor();
  expect(storedFiles()).toBe(before);
});

test("says why a file does not open", async () => {
  expect(await (await open("broken.pdf")).getByRole("alert").textContent()).toMatch(/truncated/);
});

test("asks for a password until it is right, and keeps it out of the links", async () => {
  const page = await open("locked.pdf");
  for (const [reason, password] of [
    ["is locked", "wrong"],
    ["does not open", "grün-42"],
  ]) {
    await page.getByRole("dialog").getByText(reason).waitFor();
    await page.keyboard.type(`${password}\n`);
  }
  await sheet(page, 1).locator("img").waitFor();
  expect(await page.content()).not.toContain("n-42");
});

test("links each query into GraphiQL, where it runs as it stands", async () => {
  const page = await open("form.pdf", "Markdown");
  const [graphiql] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByText("Open in GraphiQL").click(),
  ]);
  await graphiql.locator(".graphiql-execute-button").click();
  await expect.poll(() => graphiql.locator(".result-window").innerText(), PATIENCE).toMatch(/Workshop\sbooking/);
});

test("works behind a proxy's path prefix, with a token", async () => {
  const guarded = await startServer({ folder, token: "a-token-for-this-test" });
  const proxy = createServer((incoming, outgoing) => {
    const { url = "", method, headers } = incoming;
    if (!url.startsWith("/docs/")) return void outgoing.writeHead(404).end();
    const forwarded = request(guarded.origin + url.slice("/docs".length), { method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers)),
    );
    incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
  });
  await new Promise<void>((resolve) => proxy.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void proxy.close());

  const page = await visit(`http://127.0.0.1:${(proxy.address() as AddressInfo).port}/docs/#path=book.pdf`);
  for (const [reason, token] of [
    ["needs a token", "wrong"],
    ["refused that token", "a-token-for-this-test"],
  ]) {
    await page.getByRole("dialog").getByText(reason).waitFor();
    await page.keyboard.type(`${token}\n`);
  }
  await sheet(page, 1).locator("img").waitFor();
  expect(await page.getByRole("link", { name: "form.pdf" }).count()).toBe(1);
});
