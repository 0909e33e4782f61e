import { CLOSE, COMMAND_LENGTHS, CUBIC, LINE, MOVE, type Outline } from "./outline.ts";

/** How much of each pixel a shape covers, from 0 to FULL. */
export interface Mask {
  left: number;
  top: number;
  width: number;
  height: number;
  coverage: Uint8Array;
}

/** More shades would look the same, and compress worse. */
export const COVERAGE_BITS = 5;
const FULL = 1 << COVERAGE_BITS;

/** Chords stray from a curve by about a twentieth of a pixel. */
const CHORDS_PER_ROOT_PIXEL = 2.2;

/** x0, y0, x1 and y1 of each straight edge of a shape, in pixels. */
export type Edges = number[];

/** Fills a shape by summing the signed area that each edge leaves to its right. See `boundaryOf` for overlaps. */
export function rasterize(edges: Edges, offsetX: number, offsetY: number): Mask {
  let [minX, minY, maxX, maxY] = edges.length > 0 ? [Infinity, Infinity, -Infinity, -Infinity] : [0, 0, 0, 0];
  for (let i = 0; i < edges.length; i += 2) {
    minX = Math.min(minX, edges[i]);
    maxX = Math.max(maxX, edges[i]);
    minY = Math.min(minY, edges[i + 1]);
    maxY = Math.max(maxY, edges[i + 1]);
  }
  const left = Math.floor(minX + offsetX);
  const top = Math.floor(minY + offsetY);
  const width = Math.ceil(maxX + offsetX) - left;
  const height = Math.ceil(maxY + offsetY) - top;
  const stride = width + 2;
  const areas = zeroedAreas(stride * height);
  const dx = offsetX - left;
  const dy = offsetY - top;
  for (let i = 0; i < edges.length; i += 4) {
    addEdge(areas, stride, edges[i] + dx, edges[i + 1] + dy, edges[i + 2] + dx, edges[i + 3] + dy);
  }
  const coverage = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    let sum = 0;
    for (let x = 0; x < width; x++) {
      sum += areas[y * stride + x];
      coverage[y * width + x] = Math.min(1, Math.abs(sum)) * FULL + 0.5;
    }
  }
  return { left, top, width, height, coverage };
}

let scratch = new Float32Array(0);

function zeroedAreas(length: number): Float32Array {
  if (scratch.length < length) scratch = new Float32Array(length);
  return scratch.fill(0, 0, length);
}

/** Closes every contour, and leaves out level edges, which enclose nothing. */
export function edgesOf(outline: Outline): Edges {
  const edges: Edges = [];
  let startX = 0;
  let startY = 0;
  let x = 0;
  let y = 0;
  for (let i = 0; i <= outline.length; ) {
    const command = i < outline.length ? outline[i] : CLOSE;
    const next = i + COMMAND_LENGTHS[command];
    const toX = command === CLOSE ? startX : outline[next - 2];
    const toY = command === CLOSE ? startY : outline[next - 1];
    if (command === MOVE) {
      if (y !== startY) edges.push(x, y, startX, startY);
      startX = toX;
      startY = toY;
    } else if (command === LINE || command === CLOSE) {
      if (y !== toY) edges.push(x, y, toX, toY);
    } else if (command === CUBIC) {
      addCurve(edges, x, y, outline[i + 1], outline[i + 2], outline[i + 3], outline[i + 4], toX, toY);
    } else {
      const pullX = 2 * outline[i + 1];
      const pullY = 2 * outline[i + 2];
      addCurve(edges, x, y, (x + pullX) / 3, (y + pullY) / 3, (toX + pullX) / 3, (toY + pullY) / 3, toX, toY);
    }
    x = toX;
    y = toY;
    i = next;
  }
  return edges;
}

// biome-ignore format: one point a line would hide the curve
function addCurve(
  edges: Edges, x0: number, y0: number, x1: number, y1: number, x2: number, y2: number, x3: number, y3: number,
): void {
  const bend = Math.abs(x0 - x1 - x2 + x3) + Math.abs(y0 - y1 - y2 + y3) + Math.abs(x0 - 2 * x1 + x2) + Math.abs(y0 - 2 * y1 + y2);
  const chords = Math.max(1, Math.ceil(Math.sqrt(bend / 2) * CHORDS_PER_ROOT_PIXEL));
  let x = x0;
  let y = y0;
  for (let chord = 1; chord <= chords; chord++) {
    const t = chord / chords;
    const s = 1 - t;
    const toX = s * s * (s * x0 + 3 * t * x1) + t * t * (3 * s * x2 + t * x3);
    const toY = s * s * (s * y0 + 3 * t * y1) + t * t * (3 * s * y2 + t * y3);
    edges.push(x, y, toX, toY);
    x = toX;
    y = toY;
  }
}

function addEdge(areas: Float32Array, stride: number, x0: number, y0: number, x1: number, y1: number): void {
  const sign = y0 < y1 ? 1 : -1;
  const slope = (x1 - x0) / (y1 - y0);
  const bottom = Math.max(y0, y1);
  let x = sign > 0 ? x0 : x1;
  for (let y = Math.max(0, Math.min(y0, y1)); y < bottom; ) {
    const row = Math.floor(y);
    const nextY = Math.min(row + 1, bottom);
    const nextX = x + (nextY - y) * slope;
    addSpan(areas, row * stride, Math.max(0, Math.min(x, nextX)), Math.max(0, x, nextX), (nextY - y) * sign);
    x = nextX;
    y = nextY;
  }
}

/** Shares the rise of an edge within one row among the pixels that it crosses. */
function addSpan(areas: Float32Array, rowStart: number, from: number, to: number, rise: number): void {
  let x = from;
  do {
    const column = Math.floor(x);
    const nextX = Math.min(column + 1, to);
    const share = to > from ? (rise * (nextX - x)) / (to - from) : rise;
    const beyond = share * ((x + nextX) / 2 - column);
    areas[rowStart + column] += share - beyond;
    areas[rowStart + column + 1] += beyond;
    x = nextX;
  } while (x < to);
}
