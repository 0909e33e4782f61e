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
    await tab.click();
    const answer = page.waitForResponse((response) => !/Introspection/.test(response.request().postData() ?? ""));
    await page.locator(".graphiql-execute-button").click();
    // A tab with several operations offers a menu.
    if (await page.getByRole("menuitem").count()) await page.getByRole("menuitem").first().click();
    expect((await answer).status()).toBe(200);
    const shown = () => page.locator(".result-window").innerText();
    await expect.poll(shown, { timeout: 30_000 }).toContain('"data"');
    expect(await shown()).not.toContain('"errors"');
  }
});
