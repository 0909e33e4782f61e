import type { Rect } from "../model/geometry.ts";
import type { PageContent } from "../model/page-content.ts";
import type { PageReader, RenderOptions } from "../model/reader.ts";
import type { ReaderSettings } from "../model/settings.ts";
import { drawGrey } from "./image/draw-grey.ts";
import { findRules } from "./image/find-rules.ts";
import { prepareScan, type Scan } from "./image/prepare-scan.ts";
import { dropNoise } from "./judge-lines.ts";
import { type Reading, readUpright } from "./read-upright.ts";
import { type Placement, toWords } from "./to-words.ts";

const OCR_DPI = 300;

/** Reads the words and rules of a page from its render. */
export async function recognizePage(
  pages: PageReader,
  pageNumber: number,
  settings: ReaderSettings,
): Promise<PageContent> {
  const { width, height } = await pages.geometry(pageNumber);
  return recognizeArea(pages, pageNumber, { x0: 0, top: 0, x1: width, bottom: height }, settings);
}

/** The same for a part of a page, which is all that is drawn. The boxes are the page's. */
export async function recognizeArea(
  pages: PageReader,
  pageNumber: number,
  area: Rect,
  settings: ReaderSettings,
  options: RenderOptions = {},
): Promise<PageContent> {
  const { width, height } = await pages.geometry(pageNumber);
  const dpi = (await pages.nativeDpi?.(pageNumber)) ?? OCR_DPI;
  const { image, scale } = await drawGrey(pages, pageNumber, dpi, { ...options, area });
  const scan = await prepareScan(image);
  const empty: PageContent = { pageNumber, width, height, words: [], rules: [], fills: [], drawings: [], images: [] };
  if (!scan) return empty;
  const reading = await readUpright(scan, settings);
  const placement = placementOf(reading, scan, area, 1 / scale);
  const words = toWords(dropNoise(reading.lines), placement);
  return { ...empty, words, rules: words.length > 0 ? findRules(reading.image).map(placement.toPage) : [] };
}

function placementOf({ rotation, image }: Reading, scan: Scan, area: Rect, pointsPerDot: number): Placement {
  const { x0, top, x1, bottom } = scan.bounds;
  const [centreX, centreY] = [area.x0 + ((x0 + x1) / 2) * pointsPerDot, area.top + ((top + bottom) / 2) * pointsPerDot];
  const pointsPerPixel = (pointsPerDot * (bottom - top)) / scan.image.height;
  const isSideways = rotation % 180 !== 0;
  const turnBack = (x: number, y: number, degrees: number): [number, number] => {
    const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
    const [dx, dy] = [x - image.width / 2, y - image.height / 2];
    return [centreX + (dx * cos - dy * sin) * pointsPerPixel, centreY + (dx * sin + dy * cos) * pointsPerPixel];
  };
  return {
    rotation,
    tilt: scan.tilt,
    pointsPerPixel,
    toBaseline: (y) => turnBack(image.width / 2, y, rotation)[isSideways ? 0 : 1],
    toPage({ x0, top, x1, bottom }: Rect): Rect {
      const [x, y] = turnBack((x0 + x1) / 2, (top + bottom) / 2, rotation - scan.tilt);
      const halves = [x1 - x0, bottom - top].map((side) => (side * pointsPerPixel) / 2);
      const [across, down] = isSideways ? halves.reverse() : halves;
      return { x0: x - across, top: y - down, x1: x + across, bottom: y + down };
    },
  };
}
