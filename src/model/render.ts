export type ImageFormat = "PNG" | "JPEG" | "WEBP";

export const OCR_MODES = ["AUTO", "OFF", "FORCE", "PICTURES"] as const;
export type OcrMode = (typeof OCR_MODES)[number];

/** A page image's size after clamping. A point on the page, times dpi / 72, is a pixel of the image. */
export interface RenderSize {
  width: number;
  height: number;
  dpi: number;
}

export const DEFAULT_RENDER = { dpi: 150, format: "PNG" } as const;

export function mediaTypeOf(format: ImageFormat): string {
  return `image/${format.toLowerCase()}`;
}
