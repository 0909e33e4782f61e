import { readdirSync, writeFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { answer, eventually, visit } from "../support/browser.ts";
import { fixture } from "../support/forms.ts";
import { startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const TOKEN = "a-token-for-this-test";
const TAB_COUNT = readdirSync("schema/operations").filter((file) => file.endsWith(".graphql")).length;
const own = await startServer({
  token: TOKEN,
  folder: tempFolder({
    "a-torn.pdf": "%PDF-1.7 and no more",
    'b "annual" $&.pdf': fixture("report.pdf"),
    "forms/booking.pdf": fixture("form.pdf"),
    "money/costs.xlsx": fixture("budget.xlsx"),
    "saved/page.htm": fixture("article.html"),
  }),
});

const tabsOf = (page: Page) => page.locator(".graphiql-tab-button");
/** The editors show spaces as no-break ones. */
const textOf = async (page: Page, part: string) => (await page.locator(part).innerText()).replace(/\s+/g, " ");

async function show(page: Page, name: string) {
  await tabsOf(page).getByText(name, { exact: true }).click();
  await eventually(() => textOf(page, ".graphiql-query-editor")).toContain(name);
}

async function run(page: Page, name: string) {
  // GraphiQL reads a tab's operations after a short delay of its own.
  await page.waitForTimeout(1000);
  const reply = page.waitForResponse(
    (response) => response.request().postData()?.includes(`"operationName":"${name}"`) ?? false,
  );
  await page.locator(".graphiql-execute-button").click();
  const menuItem = page.getByRole("menuitem", { name, exact: true });
  // A tab with several operations offers a menu.
  await Promise.race([reply, menuItem.click().catch(() => undefined)]);
  expect((await reply).status()).toBe(200);
  await eventually(() => textOf(page, ".result-window")).toContain('"data"');
  return textOf(page, ".result-window");
}

test("asks for the token once, and every tab runs on the user's own files", async () => {
  const page = await visit(own.url);
  await answer(page, "needs a token", "wrong");
  await answer(page, "is wrong", TOKEN);
  await tabsOf(page).first().waitFor();
  const names = await tabsOf(page).allInnerTexts();
  expect(names).toHaveLength(TAB_COUNT);
  const results = {};
  for (const name of names) {
    await show(page, name);
    results[name] = await run(page, name);
    // The folder has a torn file, whose page count is an error.
    if (name !== "Folder") expect(results[name]).not.toContain('"errors"');
  }
  expect(results).toMatchObject({
    Overview: expect.stringContaining("annual"),
    Tables: expect.stringContaining("Dredging"),
    FormFields: expect.stringContaining("WB-2041"),
  });
  await page.getByRole("button", { name: "Show Documentation Explorer" }).click();
  await page.locator(".graphiql-doc-explorer").getByText("DocumentConnection", { exact: true }).waitFor();
}, 240_000);

test("says so where no file suits a tab, and renews its tabs when one comes", async () => {
  const folder = tempFolder({ "note.txt": "A note" });
  const page = await visit((await startServer({ folder })).url);
  await show(page, "Article");
  expect(await textOf(page, ".graphiql-query-editor")).toContain("The served folder has no web page");
  writeFileSync(`${folder}/new.html`, "<p>New</p>");
  await page.reload();
  await show(page, "Article");
  expect(await textOf(page, ".graphiql-query-editor")).toContain("new.html");
  expect(await tabsOf(page).count()).toBe(TAB_COUNT);
});

test("opens a viewer's query in a tab of its own, with the viewer's token", async () => {
  const viewer = await visit(`${own.origin}/#path=forms/booking.pdf&view=Markdown`);
  await answer(viewer, "needs a token", TOKEN);
  await viewer.getByRole("button", { name: "Queries" }).click();
  const link = viewer.locator(".queries section", { hasText: "ViewerMarkdown" }).getByRole("link");
  const [page] = await Promise.all([viewer.context().waitForEvent("page"), link.click()]);
  await eventually(() => textOf(page, ".graphiql-query-editor")).toContain("ViewerMarkdown");
  expect(await run(page, "ViewerMarkdown")).toContain("Workshop booking");
  expect(await tabsOf(page).count()).toBe(TAB_COUNT + 1);
  await show(page, "Overview");
});
