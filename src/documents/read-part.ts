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
  loaders: PageLoaders,
  mode: OcrMode,
  number: number,
  part: Part,
): Promise<PageParts[Part]> {
  if (mode === "OFF") return loaders.drawn.load(number, part);
  if (mode === "FORCE") return loaders.recognized.load(number, part, mode);
  // Asked for together, so that the usual page is interpreted once.
  const [own, reading] = await Promise.all([loaders.drawn.load(number, part), readingOf(loaders, mode, number)]);
  return reading === "OFF" ? own : loaders.recognized.load(number, part, reading);
}

/** How `readPart` reads a page, for work on a part of it. */
export async function readingOf({ drawn }: PageLoaders, mode: OcrMode, number: number): Promise<PageReading> {
  if (mode === "OFF" || mode === "FORCE") return mode;
  const need = await drawn.load(number, "ocrNeed");
  return need === "text" || (need === "pictures" && mode === "PICTURES") ? mode : "OFF";
}
