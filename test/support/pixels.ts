import sharp from "sharp";
import type { Rect } from "../../src/model/geometry.ts";
import type { PageReader, RenderOptions } from "../../src/model/reader.ts";
import type { ImageFormat } from "../../src/model/render.ts";

export async function renderFile(pages: PageReader, { dpi = 72, pageNumber = 1, format = "PNG" as ImageFormat } = {}) {
  const { width, height } = await pages.geometry(pageNumber);
  const size = { width: Math.round((width * dpi) / 72), height: Math.round((height * dpi) / 72), dpi };
  return Buffer.from(await pages.render(pageNumber, size, format));
}

export async function decode(file: Uint8Array) {
  const { data, info } = await sharp(file)
    .toColourspace("srgb")
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  const at = (x: number, y: number) => [...data.subarray((y * width + x) * 3, (y * width + x + 1) * 3)];
  /** The bounds of the pixels that are darker than mid-grey. */
  const ink = (): Rect => {
    const bounds = { x0: Infinity, top: Infinity, x1: -Infinity, bottom: -Infinity };
    for (let i = 0; i < width * height; i++) {
      if (data[i * 3 + 1] > 128) continue;
      const [x, y] = [i % width, Math.floor(i / width)];
      bounds.x0 = Math.min(bounds.x0, x);
      bounds.top = Math.min(bounds.top, y);
      bounds.x1 = Math.max(bounds.x1, x + 1);
      bounds.bottom = Math.max(bounds.bottom, y + 1);
    }
    return bounds;
  };
  return { width, height, data, at, ink };
}

export async function draw(pages: PageReader, options?: Parameters<typeof renderFile>[1]) {
  return decode(await renderFile(pages, options));
}

export function farthestApart(a: number[], b: number[]) {
  return Math.max(...a.map((value, i) => Math.abs(value - b[i])));
}

export async function drawArea(pages: PageReader, area: Rect, dpi: number, onOmitted?: RenderOptions["onOmitted"]) {
  const [width, height] = [area.x1 - area.x0, area.bottom - area.top].map((side) => Math.round((side * dpi) / 72));
  return decode(await pages.render(1, { width, height, dpi }, "PNG", { area, onOmitted }));
}
