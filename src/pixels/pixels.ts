import { enforceLimit, type Limits } from "../model/limits.ts";

/** Rows of RGBA pixels. Each is one number, 0xAABBGGRR, since Node runs on little-endian machines. */
export interface Pixels {
  width: number;
  height: number;
  data: Int32Array;
}

/** Rows of grey, RGB or RGBA samples, a byte each. */
export interface Samples {
  width: number;
  height: number;
  channels: 1 | 3 | 4;
  data: Uint8Array | Uint8ClampedArray;
}

export function samplesOf({ width, height, data }: Pixels): Samples {
  return { width, height, channels: 4, data: new Uint8Array(data.buffer, data.byteOffset, data.byteLength) };
}

export function enforceImageSize(width: number, height: number, limits: Limits): void {
  enforceLimit(limits, "maxImagePixels", width * height, `An image of ${width} x ${height} pixels`);
}
