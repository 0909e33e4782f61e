import type { Sharp } from "sharp";

/** One page of an image file, the right way up. */
export interface Frame {
  width: number;
  height: number;
  /** Across and down, where the file states them. */
  dpi?: [x: number, y: number];
}

/** An image file whose header has been read. Frames count from 0. */
export interface Raster {
  format: string;
  frameCount: number;
  frame(index: number): Promise<Frame>;
  load(index: number): Sharp;
}
