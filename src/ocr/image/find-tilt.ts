import type { Rect } from "../../model/geometry.ts";
import type { Grey } from "../../pixels/grey.ts";

/** Where an image changes sharply from light to dark or back, as x and y in turn. Shading and blank paper have none. */
export type Edges = number[];

const EDGE_CONTRAST = 48;
const SAMPLE_STEP = 3;
const MAX_SKEW_DEGREES = 10;
const SEARCH_STEPS = [0.5, 0.1];
/** Lines that lean less than this drift by under half their height across a page. */
const MIN_SKEW_DEGREES = 0.25;

export function findEdges({ width, height, data }: Grey): Edges {
  const edges: Edges = [];
  for (let y = 0; y + SAMPLE_STEP < height; y += SAMPLE_STEP) {
    for (let x = 0, i = y * width; x + SAMPLE_STEP < width; x += SAMPLE_STEP, i += SAMPLE_STEP) {
      const across = Math.abs(data[i] - data[i + SAMPLE_STEP]);
      const down = Math.abs(data[i] - data[i + SAMPLE_STEP * width]);
      if (Math.max(across, down) > EDGE_CONTRAST) edges.push(x, y);
    }
  }
  return edges;
}

/** The small clockwise turn, in degrees, that makes the lines of text level, or plumb if they run sideways. */
export function findTilt(edges: Edges, image: Grey, isSideways: boolean): number {
  let best = 0;
  let reach = MAX_SKEW_DEGREES;
  for (const step of SEARCH_STEPS) {
    const count = Math.round(reach / step);
    const angles = Array.from({ length: 2 * count + 1 }, (_, i) => best + (i - count) * step);
    const scores = angles.map((angle) => sharpness(edges, image, angle + (isSideways ? 90 : 0)));
    const top = Math.max(...scores);
    if (top > scores[count]) best = angles[scores.indexOf(top)];
    reach = step;
  }
  return Math.abs(best) < MIN_SKEW_DEGREES ? 0 : best;
}

/** Seen along its lines, text piles up in bands with clear gaps between them. */
function sharpness(edges: Edges, { width, height }: Grey, degrees: number): number {
  const radians = (degrees * Math.PI) / 180;
  const [sin, cos] = [Math.sin(radians) / SAMPLE_STEP, Math.cos(radians) / SAMPLE_STEP];
  const middle = Math.ceil((width + height) / SAMPLE_STEP);
  const rows = new Int32Array(2 * middle + 1);
  for (let i = 0; i < edges.length; i += 2) rows[(middle + edges[i] * sin + edges[i + 1] * cos + 0.5) | 0]++;
  let sum = 0;
  for (let row = 1; row < rows.length; row++) sum += (rows[row] - rows[row - 1]) ** 2;
  return sum;
}

/** Of the squares of this size on a half-step grid, the one with the most edges. */
export function busiestSquare(edges: Edges, { width, height }: Grey, size: number): Rect {
  const half = size / 2;
  const columns = Math.ceil(width / half) + 1;
  const counts = new Int32Array(columns * (Math.ceil(height / half) + 1));
  for (let i = 0; i < edges.length; i += 2)
    counts[Math.floor(edges[i + 1] / half) * columns + Math.floor(edges[i] / half)]++;
  const totals = counts.map((count, i) => count + counts[i + 1] + counts[i + columns] + counts[i + columns + 1]);
  const best = totals.indexOf(Math.max(...totals));
  const x0 = Math.max(0, Math.min((best % columns) * half, width - size));
  const top = Math.max(0, Math.min(Math.floor(best / columns) * half, height - size));
  return { x0, top, x1: Math.min(x0 + size, width), bottom: Math.min(top + size, height) };
}
