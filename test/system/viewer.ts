import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { visit } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

/** One server for a test file, on a folder of the given files. */
export async function viewerOn(files: Record<string, string | Uint8Array>) {
  const folder = tempFolder(files);
  const server = await startServer({ folder });
  const open = (path: string, place: Record<string, string> = {}, viewport?: { width: number; height: number }) =>
    visit(`${server.origin}/#${new URLSearchParams({ path, ...place })}`, viewport);
  return { folder, server, open };
}

export const sheet = (page: Page, number: number) => page.getByRole("region", { name: `Page ${number}`, exact: true });
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

export async function download(page: Page, start: () => Promise<unknown>) {
  const [file] = await Promise.all([page.waitForEvent("download"), start()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Drops files on the window. A number stands for that many bytes. */
export async function drop(page: Page, files: Record<string, string | number>) {
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, content] of entries) {
      transfer.items.add(new File([typeof content === "number" ? new Uint8Array(content) : content], name));
    }
    return transfer;
  }, Object.entries(files));
  await page.dispatchEvent("main", "drop", { dataTransfer });
}
