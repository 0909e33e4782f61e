import { parse } from "node:path/posix";
import { enforceLimit } from "../model/limits.ts";
import type { PageText } from "../model/page-content.ts";
import type { PagePicture } from "../pdf/edit/picture-pdf.ts";
import { failIfAllOmitted, valuesIn } from "./body/attempt.ts";
import { inWindows } from "./body/in-windows.ts";
import { readEach } from "./body/paged-body.ts";
import type { DocumentHandle } from "./document-handle.ts";
import { type PageHandle, pagesOf } from "./page-handle.ts";
import { store } from "./stored-documents.ts";

/** Stores a copy with a text layer on each scanned page. Each page is a task of its own, and a last one writes. */
export async function ocrPdf(source: DocumentHandle, keepSeconds?: number | null): Promise<DocumentHandle> {
  const { session, name, hints } = source;
  const isImage = (await source.run("checkOcrPdf", null)) === "image";
  const pages = (await pagesOf(source)) ?? [];
  const pictures = isImage ? await picturesOf(source, pages) : undefined;
  const texts = await recognizeScans(pages);
  const bytes = await session.services.pool.run(session.signal, "ocrPdf", { texts, pictures }, [await source.target()]);
  const labels = { name: isImage && name ? `${parse(name).name}.pdf` : name, type: "pdf" };
  return store(session, bytes, labels, keepSeconds, hints.password);
}

async function recognizeScans(pages: PageHandle[]): Promise<Map<number, PageText>> {
  const isScan = async (page: PageHandle): Promise<boolean> =>
    (await page.reading()) !== "OFF" && page.document.run("needsTextLayer", page.number);
  const scans = valuesIn(failIfAllOmitted(await readEach(pages, async (page) => ((await isScan(page)) ? [page] : []))));
  const texts = await readEach(scans.flat(), async (page) => [page.number, await page.read("text")] as const);
  return new Map(valuesIn(failIfAllOmitted(texts)));
}

/** A few at a time, so that the work stops soon after the limit. */
async function picturesOf(source: DocumentHandle, pages: PageHandle[]): Promise<PagePicture[]> {
  const { services, signal } = source.session;
  const target = await source.target();
  let size = 0;
  return inWindows(pages, 2 * services.pool.size, async ({ number }) => {
    const picture = await services.pool.run(signal, "pagePicture", number, [target]);
    size += picture.bytes.length;
    enforceLimit(services.limits, "maxStreamBytes", size, "The size of the new PDF's pictures");
    return picture;
  });
}
