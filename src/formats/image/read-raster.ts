import { loadImage } from "../../pixels/load-image.ts";
import { stretchOnWhite } from "../../pixels/resample.ts";
import type { Raster } from "./raster.ts";
import { tiffPixelAspects } from "./tiff-pixel-aspects.ts";

/** EXIF orientations from this one on swap the axes. */
const FIRST_SIDEWAYS_ORIENTATION = 5;

/** PNG, JPEG, GIF, TIFF and WebP. The frames of an animation are not pages. */
export async function readRaster(bytes: Uint8Array): Promise<Raster> {
  const { format, pages = 1 } = await loadImage(bytes).metadata();
  const frameCount = format === "tiff" ? pages : 1;
  const aspects = format === "tiff" ? tiffPixelAspects(bytes, frameCount) : [];
  return {
    format: format.toUpperCase(),
    frameCount,
    async frame(page) {
      const { autoOrient, density, orientation = 1 } = await loadImage(bytes, { page }).metadata();
      if (!density) return autoOrient;
      const down = density * (aspects[page] ?? 1);
      return { ...autoOrient, dpi: orientation >= FIRST_SIDEWAYS_ORIENTATION ? [down, density] : [density, down] };
    },
    decode: (page, width, height) => stretchOnWhite(loadImage(bytes, { page }).autoOrient(), width, height),
  };
}
