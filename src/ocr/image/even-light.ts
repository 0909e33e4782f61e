import type { Grey } from "../../pixels/grey.ts";

/** A tile is a little larger than a letter of body text, on a page of any resolution. */
const TILES_ACROSS = 48;
const MIN_TILE_PIXELS = 16;
/** Of 255. Less is the grain of the paper, or a JPEG's. */
const MIN_CONTRAST = 24;
/** Print that shows through from the back is fainter than this share of the page's own. */
const MIN_INK_SHARE = 0.6;

interface Tiles {
  columns: number;
  rows: number;
  values: Float32Array;
}

/** Black print on white paper, from one that is faint, shaded, tinted or light on dark. */
export function evenLight(image: Grey): Grey {
  const { width, height, data } = image;
  const size = Math.max(MIN_TILE_PIXELS, Math.round(Math.sqrt(width * height) / TILES_ACROSS));
  const { lightest, darkest, isNegative } = measureTiles(image, size);
  if (isNegative) return evenLight({ width, height, data: data.map((value) => 255 - value) });

  const contrasts = lightest.values.map((value, tile) => value - darkest.values[tile]);
  const printed = contrasts.filter((contrast) => contrast >= MIN_CONTRAST).sort();
  const least = Math.max(2 * MIN_CONTRAST, MIN_INK_SHARE * (printed[Math.floor(printed.length * 0.7)] ?? 255));
  const paper = spread(spread(lightest, Math.max), Math.min);
  const ink = spread({ ...lightest, values: contrasts }, Math.max);
  const gain = { ...ink, values: ink.values.map((contrast) => 255 / Math.max(contrast, least)) };

  const even = new Uint8ClampedArray(data.length);
  const [papers, gains] = [new Float32Array(width), new Float32Array(width)];
  for (let y = 0; y < height; y++) {
    // Light changes slowly, so a few rows share one estimate.
    if (y % 4 === 0) {
      interpolateRow(paper, y / size, size, papers);
      interpolateRow(gain, y / size, size, gains);
    }
    for (let x = 0, i = y * width; x < width; x++, i++) even[i] = 255 - (papers[x] - data[i]) * gains[x];
  }
  return { width, height, data: new Uint8Array(even.buffer) };
}

/** Paper covers more of a tile than print does, so the tile's mean is nearer to it. */
function measureTiles(
  { width, height, data }: Grey,
  size: number,
): { lightest: Tiles; darkest: Tiles; isNegative: boolean } {
  const [columns, rows] = [Math.ceil(width / size), Math.ceil(height / size)];
  const [lightest, darkest] = [0, 0].map(() => ({ columns, rows, values: new Float32Array(columns * rows) }));
  let lightVotes = 0;
  for (let tile = 0; tile < columns * rows; tile++) {
    const [left, top] = [(tile % columns) * size, Math.floor(tile / columns) * size];
    const [right, bottom] = [Math.min(width, left + size), Math.min(height, top + size)];
    let max = 0;
    let min = 255;
    let sum = 0;
    for (let y = top; y < bottom; y++) {
      for (let i = y * width + left, end = y * width + right; i < end; i++) {
        const value = data[i];
        if (value > max) max = value;
        if (value < min) min = value;
        sum += value;
      }
    }
    lightest.values[tile] = max;
    darkest.values[tile] = min;
    if (max - min >= MIN_CONTRAST) lightVotes += (2 * sum) / ((right - left) * (bottom - top)) - max - min;
  }
  return { lightest, darkest, isNegative: lightVotes < 0 };
}

/** Gives each tile the pick of itself and its eight neighbours. */
function spread({ columns, rows, values }: Tiles, pick: (a: number, b: number) => number): Tiles {
  const picked = values.map((own, tile) => {
    const [column, row] = [tile % columns, Math.floor(tile / columns)];
    let value = own;
    for (let y = Math.max(0, row - 1); y <= Math.min(rows - 1, row + 1); y++) {
      for (let x = Math.max(0, column - 1); x <= Math.min(columns - 1, column + 1); x++) {
        value = pick(value, values[y * columns + x]);
      }
    }
    return value;
  });
  return { columns, rows, values: picked };
}

/** Fills `pixels` with the values between the tiles' centres, at a height of `y` tiles. */
function interpolateRow({ columns, rows, values }: Tiles, y: number, size: number, pixels: Float32Array): void {
  const down = Math.max(0, Math.min(y - 0.5, rows - 1));
  const [above, below] = [Math.floor(down) * columns, Math.ceil(down) * columns];
  const line = values.slice(above, above + columns).map((value, x) => value + (values[below + x] - value) * (down % 1));
  for (let x = 0; x < pixels.length; x++) {
    const across = Math.max(0, Math.min(x / size - 0.5, columns - 1));
    const left = Math.floor(across);
    pixels[x] = line[left] + (line[Math.ceil(across)] - line[left]) * (across - left);
  }
}
