import type { PageContent } from "../../model/page-content.ts";
import type { PageReader } from "../../model/reader.ts";
import type { OcrMode } from "../../model/render.ts";
import type { HeldDocument } from "./held-document.ts";

/** OCR is too slow to repeat for a second field. By mode and page number. */
const recognizedPages = new WeakMap<HeldDocument, Map<string, PageContent>>();

/** A page's content with as much OCR as the mode calls for. `drawn` gives the file's own. */
export async function recognize(
  document: HeldDocument,
  pages: PageReader,
  { number, reading }: { number: number; reading: OcrMode },
  drawn: () => Promise<PageContent>,
): Promise<PageContent> {
  const known = recognizedPages.get(document) ?? new Map<string, PageContent>();
  recognizedPages.set(document, known);
  const key = `${reading} ${number}`;
  let content = known.get(key);
  if (content) return content;

  const { settings, work } = document.scope;
  if (reading === "FORCE") {
    const { recognizePage } = await import("../../ocr/recognize-page.ts");
    content = await recognizePage(pages, number, settings);
  } else {
    const { completePage } = await import("../../ocr/complete-page.ts");
    content = await completePage(pages, await drawn(), reading === "PICTURES", settings);
  }
  if (content) work.pagesRecognized++;
  content ??= await drawn();
  known.set(key, content);
  return content;
}
