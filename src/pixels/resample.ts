import type { Sharp } from "sharp";
import type { Limits } from "../model/limits.ts";
import { loadImage } from "./load-image.ts";
import { enforceImageSize, type Pixels, type Samples } from "./pixels.ts";

export interface Placement {
  width: number;
  height: number;
  isMirrored?: boolean;
  isFlipped?: boolean;
  /** Enlarges without smoothing. */
  isBlocky?: boolean;
}

/** Decodes an image that is part of a document, which has its own say on colour and orientation. */
export async function resample(source: Uint8Array | Samples, placement: Placement, limits: Limits): Promise<Pixels> {
  const image = loadImage(source, { ignoreIcc: true });
  const { width, height } = source instanceof Uint8Array ? await image.metadata() : source;
  enforceImageSize(width, height, limits);
  const placed = image.flop(placement.isMirrored === true).flip(placement.isFlipped === true);
  return toPixels(
    placed.resize(placement.width, placement.height, {
      fit: "fill",
      kernel: placement.isBlocky ? "nearest" : "linear",
    }),
  );
}

export function stretchOnWhite(image: Sharp, width: number, height: number): Promise<Pixels> {
  return toPixels(image.flatten({ background: "white" }).resize(width, height, { fit: "fill" }));
}

async function toPixels(image: Sharp): Promise<Pixels> {
  const { data, info } = await image.toColourspace("srgb").ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return {
    width: info.width,
    height: info.height,
    data: new Int32Array(data.buffer, data.byteOffset, data.length / 4),
  };
}
