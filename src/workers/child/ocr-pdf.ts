import { TYPES_BY_READER } from "../../formats/media-types.ts";
import { QuireError } from "../../model/problem.ts";
import { findUnread } from "../../ocr/need/find-unread.ts";
import { requireLayerable } from "../../pdf/edit/add-text-layers.ts";
import { LAYER_FONT_NAME } from "../../pdf/edit/text-layer/metrics.ts";
import type { HeldDocument } from "./held-document.ts";
import { pageContent } from "./read-pages.ts";

/** What the source is, unless it has to be refused. */
export async function checkOcrPdf(document: HeldDocument): Promise<"pdf" | "image"> {
  const { type, mediaType } = await document.detected();
  if (Object.hasOwn(TYPES_BY_READER.image, type)) return "image";
  if (!Object.hasOwn(TYPES_BY_READER.pdf, type)) {
    throw new QuireError("UNSUPPORTED_FORMAT", `Only a PDF or an image can be given a text layer, not ${mediaType}.`);
  }
  await requireLayerable(await document.input());
  return "pdf";
}

/** A page whose font is only garbled has text all the same, which a layer would double. */
export async function needsTextLayer(pageNumber: number, document: HeldDocument): Promise<boolean> {
  const content = await pageContent(document, pageNumber, "OFF");
  return findUnread(content).body !== undefined && !content.words.some(({ font }) => font.name === LAYER_FONT_NAME);
}
