import { type PageGeometry, POINTS_PER_INCH } from "../model/geometry.ts";
import type { Limits } from "../model/limits.ts";
import type { RenderSize } from "../model/render.ts";

const MIN_DPI = 1;

type Extent = Pick<PageGeometry, "width" | "height">;

export interface WantedSize {
  dpi: number;
  /** In pixels; wins over `dpi`. */
  width?: number | null;
}

/** `zoom` multiplies the highest resolution. */
export function renderSize(page: Extent, wanted: WantedSize, limits: Limits, zoom: number = 1): RenderSize {
  const wantedDpi = wanted.width == null ? wanted.dpi : (wanted.width / page.width) * POINTS_PER_INCH;
  const size = sizeAt(page, Math.min(Math.max(wantedDpi, MIN_DPI), zoom * limits.maxRenderDpi), Math.round);
  if (size.width * size.height <= limits.maxRenderPixels) return size;
  const fittingDpi = Math.sqrt(limits.maxRenderPixels / (page.width * page.height)) * POINTS_PER_INCH;
  return sizeAt(page, Math.min(fittingDpi, size.dpi), Math.floor);
}

function sizeAt(page: Extent, dpi: number, round: (pixels: number) => number): RenderSize {
  const [width, height] = [page.width, page.height].map((points) =>
    Math.max(1, round((points * dpi) / POINTS_PER_INCH)),
  );
  return { width, height, dpi };
}
