import type { Rect } from "../model/geometry.ts";
import type { ImageFormat } from "../model/render.ts";
import type { TaskArgs } from "../workers/messages.ts";
import type { DocumentHandle } from "./document-handle.ts";
import { reportOmitted } from "./omissions.ts";
import type { PageHandle } from "./page-handle.ts";
import { renderSize, type WantedSize } from "./render-size.ts";

/** A part of a page may be drawn this much finer than a whole one, within the same number of pixels. */
const MAX_AREA_ZOOM = 8;

export interface WantedImage extends WantedSize {
  format: ImageFormat;
}

/** An image that has not been drawn yet. */
export interface Image {
  document: DocumentHandle;
  order: TaskArgs<"draw">;
}

/** Of a page, or of one area of it. */
export async function imageOf(page: PageHandle, wanted: WantedImage, area?: Rect): Promise<Image> {
  const { document, number: pageNumber } = page;
  const extent = area ? { width: area.x1 - area.x0, height: area.bottom - area.top } : await page.part("geometry");
  const size = renderSize(extent, wanted, document.session.services.limits, area ? MAX_AREA_ZOOM : 1);
  const corners = area && { x0: area.x0, top: area.top, x1: area.x1, bottom: area.bottom };
  return { document, order: { pageNumber, size, format: wanted.format, area: corners } };
}

/** A picture that cannot be drawn leaves a placeholder in the image, and an omission in the response. */
export async function drawImage({ document, order }: Image): Promise<Uint8Array> {
  const { bytes, omitted } = await document.run("draw", order);
  reportOmitted({ omitted }, { document, pageNumber: order.pageNumber });
  return bytes;
}
