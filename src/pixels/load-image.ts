import sharp, { type Sharp } from "sharp";
import type { Samples } from "./pixels.ts";

// Workers already fill the cores, and a cache would keep one document's pixels after it closes.
sharp.concurrency(1);
sharp.cache(false);

// Content picks the decoder, so those that read references to other files, as SVG's does, are shut off.
sharp.block({ operation: ["VipsForeignLoad"] });
sharp.unblock({
  operation: ["Png", "Jpeg", "Nsgif", "Tiff", "Webp"].map((format) => `VipsForeignLoad${format}Buffer`),
});

/** Decodes nothing yet. Callers check the size against Quire's own limit first. */
export function loadImage(source: Uint8Array | Samples, options: { page?: number; ignoreIcc?: boolean } = {}): Sharp {
  if (source instanceof Uint8Array) return sharp(source, { ...options, limitInputPixels: false, failOn: "error" });
  const { data, ...raw } = source;
  return sharp(data, { raw, limitInputPixels: false });
}
