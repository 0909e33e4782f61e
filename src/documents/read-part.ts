import type { OcrMode } from "../model/render.ts";
import type { PageParts, PageReading } from "../workers/child/read-pages.ts";
import type { PageLoader } from "./page-loader.ts";

/** The parts of a page that OCR can change. */
export type ReadPart = "text" | "structure";

export interface PageLoaders {
  drawn: PageLoader;
  recognized: PageLoader;
}

/** By OCR where the document's mode calls for it. */
export async function readPart<Part extends ReadPart>(
  { drawn, recognized }: PageLoaders,
  mode: OcrMode,
  number: number,
  part: Part,
): Promise<PageParts[Part]> {
  if (mode === "OFF") return drawn.load(number, part);
  if (mode !== "FORCE") {
    const [own, isScanned] = await Promise.all([drawn.load(number, part), drawn.load(number, "isScanned")]);
    if (!isScanned) return own;
  }
  return recognized.load(number, part);
}

/** How `readPart` reads a page, for work on a part of it. */
export async function readingOf({ drawn }: PageLoaders, mode: OcrMode, number: number): Promise<PageReading> {
  return mode === "FORCE" || (mode !== "OFF" && (await drawn.load(number, "isScanned")));
}
