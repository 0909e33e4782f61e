import type { SoftMask } from "./pdfjs.ts";

const [RED_SHARE, GREEN_SHARE, BLUE_SHARE] = [0.3, 0.59, 0.11];

/** pdf.js leaves luminosity and transfer functions to SVG filters, which only a browser has. This bakes them into alpha. */
export function bakeSoftMask(mask: SoftMask): void {
  const { canvas, context, transferMap } = mask;
  const isLuminosity = mask.subtype === "Luminosity";
  if (!isLuminosity && !transferMap) return;
  const backdrop = isLuminosity && mask.backdrop ? luminosityOf(Buffer.from(mask.backdrop.slice(1), "hex"), 0) : 0;
  const transfer = (value: number): number => transferMap?.[Math.round(value)] ?? value;
  const image = context.getImageData(0, 0, canvas.width, canvas.height);
  const { data } = image;
  for (let i = 0; i < data.length; i += 4) {
    const alpha = data[i + 3];
    data[i + 3] = transfer(isLuminosity ? backdrop + ((luminosityOf(data, i) - backdrop) * alpha) / 255 : alpha);
  }
  context.reset();
  context.putImageData(image, 0, 0);
  // The backdrop is now part of the mask.
  mask.backdrop = null;
}

function luminosityOf(rgb: ArrayLike<number>, start: number): number {
  return rgb[start] * RED_SHARE + rgb[start + 1] * GREEN_SHARE + rgb[start + 2] * BLUE_SHARE;
}
