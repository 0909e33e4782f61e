import { execFileSync } from "node:child_process";
import { chromium, type Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";

const ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", ONLY_LOOPBACK],
});
afterAll(() => browser.close());

/** A fresh tab. The test fails if a script throws, the page breaks its own policy, or it asks another origin for anything. */
export async function visit(url: string, viewport = { width: 1440, height: 900 }) {
  const { origin } = new URL(url);
  const context = await browser.newContext({
    viewport,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  context.on("request", (request) => new URL(request.url()).origin !== origin && faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** Polls for as long as a loaded machine may need. */
export const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: 30_000 });

export const clipboardOf = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

/** Waits for a dialog that gives the reason, and answers it. */
export async function answer(page: Page, reason: string, secret: string) {
  await page.getByRole("dialog").getByText(reason).waitFor();
  await page.keyboard.type(`${secret}\n`);
}

/** HTML as Chromium prints it. */
export async function print(html: string) {
  const page = await browser.newPage();
  await page.setContent(html);
  return page.pdf().finally(() => page.close());
}
