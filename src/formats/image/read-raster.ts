import type { Sharp } from "sharp";
import { loadImage } from "../../pixels/load-image.ts";
import type { Raster } from "./raster.ts";
import { tiffPages } from "./tiff-pages.ts";

/** EXIF orientations from this one on swap the axes. */
const FIRST_SIDEWAYS_ORIENTATION = 5;

/** PNG, JPEG, GIF, TIFF and WebP. The frames of an animation are not pages. */
export async function readRaster(bytes: Uint8Array): Promise<Raster> {
  const { format, pages: imageCount = 1 } = await loadImage(bytes).metadata();
  const pages = format === "tiff" ? tiffPages(bytes, imageCount) : [{ index: 0, aspect: 1 }];
  const load = (frame: number): Sharp => loadImage(bytes, { page: pages[frame].index });
  return {
    format: format.toUpperCase(),
    frameCount: pages.length,
    async frame(index) {
      const { autoOrient, density, orientation = 1 } = await load(index).metadata();
      if (!density) return autoOrient;
      const down = density * pages[index].aspect;
      return { ...autoOrient, dpi: orientation >= FIRST_SIDEWAYS_ORIENTATION ? [down, density] : [density, down] };
    },
    load: (index) => load(index).autoOrient(),
  };
}
