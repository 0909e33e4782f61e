import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";

const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
afterAll(() => browser.close());

/** A fresh tab. The test fails if a script throws or the page asks another origin for anything. */
export async function visit(url: string) {
  const { origin } = new URL(url);
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  await context.route(
    (target) => target.origin !== origin,
    (route) => {
      faults.push(route.request().url());
      return route.abort();
    },
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}
