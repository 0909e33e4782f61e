import { type Canvas, createCanvas } from "@napi-rs/canvas";
import type { SoftMask } from "./names.ts";

const [RED_SHARE, GREEN_SHARE, BLUE_SHARE] = [0.3, 0.59, 0.11];

/**
 * pdf.js leaves luminosity and transfer functions to SVG filters, which only a browser has. This bakes them into the
 * alpha of a new mask, for painting on `target`.
 */
export function bakeSoftMask(mask: SoftMask, target: Canvas): SoftMask {
  const { canvas, context, transferMap } = mask;
  const isLuminosity = mask.subtype === "Luminosity";
  if (!isLuminosity && !transferMap) return mask;
  const backdrop = isLuminosity && mask.backdrop ? luminosityOf(Buffer.from(mask.backdrop.slice(1), "hex"), 0) : 0;
  const transfer = (value: number): number => transferMap?.[Math.round(value)] ?? value;
  const image = context.getImageData(0, 0, canvas.width, canvas.height);
  const { data } = image;
  for (let i = 0; i < data.length; i += 4) {
    const alpha = data[i + 3];
    data[i + 3] = transfer(isLuminosity ? backdrop + ((luminosityOf(data, i) - backdrop) * alpha) / 255 : alpha);
  }
  const outside = transfer(backdrop);
  const { offsetX, offsetY } = outside > 0 ? { offsetX: 0, offsetY: 0 } : mask;
  const baked = outside > 0 ? createCanvas(target.width, target.height) : createCanvas(canvas.width, canvas.height);
  const bakedContext = baked.getContext("2d");
  bakedContext.globalAlpha = outside / 255;
  bakedContext.fillRect(0, 0, baked.width, baked.height);
  bakedContext.globalAlpha = 1;
  bakedContext.putImageData(image, mask.offsetX - offsetX, mask.offsetY - offsetY);
  return { ...mask, canvas: baked, context: bakedContext, offsetX, offsetY, backdrop: null };
}

function luminosityOf(rgb: ArrayLike<number>, start: number): number {
  return rgb[start] * RED_SHARE + rgb[start + 1] * GREEN_SHARE + rgb[start + 2] * BLUE_SHARE;
}
