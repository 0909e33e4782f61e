import { POINTS_PER_INCH, type Rect } from "../model/geometry.ts";
import type { PageContent } from "../model/page-content.ts";
import type { PageReader } from "../model/reader.ts";
import type { RenderSize } from "../model/render.ts";
import type { ReaderSettings } from "../model/settings.ts";
import { decodeGrey } from "../pixels/grey.ts";
import { findRules } from "./find-rules.ts";
import { dropNoise } from "./judge-lines.ts";
import { type Reading, readUpright } from "./read-upright.ts";
import { type Placement, toWords } from "./to-words.ts";

const OCR_DPI = 300;
/** Small type, as in a screenshot, reads better enlarged, but only so far. */
const MAX_ENLARGEMENT = 3;
/** A little over an A4 page at 300 DPI. */
const MAX_PIXELS = 9_000_000;
const MAX_SIDE_PIXELS = 30_000;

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
): Promise<PageContent> {
  const geometry = await pages.geometry(pageNumber);
  const size = sizeForReading(area, await pages.nativeDpi?.(pageNumber));
  const reading = await readUpright(await decodeGrey(await pages.render(pageNumber, size, "PNG", { area })), settings);
  const placement = placementOf(reading, size, area);
  const words = toWords(dropNoise(reading.lines), placement);
  const rules = words.length > 0 ? findRules(reading.image).map(placement.toPage) : [];
  const { width, height } = geometry;
  return { pageNumber, width, height, words, rules, fills: [], drawings: [], images: [] };
}

function sizeForReading(area: Rect, nativeDpi = OCR_DPI): RenderSize {
  const [width, height] = [area.x1 - area.x0, area.bottom - area.top];
  const wanted = Math.min(Math.max(OCR_DPI, nativeDpi), nativeDpi * MAX_ENLARGEMENT) / POINTS_PER_INCH;
  const scale = Math.min(wanted, Math.sqrt(MAX_PIXELS / (width * height)), MAX_SIDE_PIXELS / Math.max(width, height));
  const pixels = (points: number): number => Math.max(1, Math.round(points * scale));
  return { width: pixels(width), height: pixels(height), dpi: scale * POINTS_PER_INCH };
}

function placementOf({ rotation, tilt, image }: Reading, scan: RenderSize, area: Rect): Placement {
  const pointsPerPixel = POINTS_PER_INCH / scan.dpi;
  const isSideways = rotation % 180 !== 0;
  const turnBack = (x: number, y: number, degrees: number): [number, number] => {
    const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
    const [dx, dy] = [x - image.width / 2, y - image.height / 2];
    return [
      area.x0 + (scan.width / 2 + dx * cos - dy * sin) * pointsPerPixel,
      area.top + (scan.height / 2 + dx * sin + dy * cos) * pointsPerPixel,
    ];
  };
  return {
    rotation,
    pointsPerPixel,
    toBaseline: (y) => turnBack(image.width / 2, y, rotation)[isSideways ? 0 : 1],
    toPage({ x0, top, x1, bottom }: Rect): Rect {
      const [x, y] = turnBack((x0 + x1) / 2, (top + bottom) / 2, rotation - tilt);
      const halves = [x1 - x0, bottom - top].map((side) => (side * pointsPerPixel) / 2);
      const [across, down] = isSideways ? halves.reverse() : halves;
      return { x0: x - across, top: y - down, x1: x + across, bottom: y + down };
    },
  };
}
