import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { visit } from "../support/browser.ts";
import { startServer } from "../support/server.ts";

const { url } = await startServer();

test("GraphiQL opens offline, and every example tab runs without errors", async () => {
  const page = await visit(url);
  const tabs = page.locator(".graphiql-tab-button");
  await tabs.first().waitFor();
  expect(await tabs.count()).toBe(readdirSync("schema/operations").filter((file) => file.endsWith(".graphql")).length);
  for (const tab of await tabs.all()) {
    const name = await tab.innerText();
    const answer = page.waitForResponse(
      (response) => response.request().postData()?.includes(`"operationName":"${name}"`) ?? false,
    );
    await tab.click();
    await expect.poll(() => page.locator(".graphiql-query-editor").innerText(), { timeout: 30_000 }).toContain(name);
    // GraphiQL reads a tab's operations after a short delay of its own.
    await page.waitForTimeout(1000);
    await page.locator(".graphiql-execute-button").click();
    // That tab has two operations, and so offers a menu.
    if (name === "Store") await page.getByRole("menuitem", { name }).click();
    expect((await answer).status()).toBe(200);
    const shown = () => page.locator(".result-window").innerText();
    await expect.poll(shown, { timeout: 30_000 }).toContain('"data"');
    expect(await shown()).not.toContain('"errors"');
  }
});
