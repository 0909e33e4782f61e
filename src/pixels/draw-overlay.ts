import { createRequire } from "node:module";
import { createCanvas, GlobalFonts, loadImage } from "@napi-rs/canvas";
import type { Rect } from "../model/geometry.ts";

interface Outline {
  /** In points. */
  box: Rect;
  color: string;
  isDashed?: boolean;
  /** Written at its top left corner. */
  label?: string;
}

const LABEL_FONT = "@expo-google-fonts/arimo/700Bold/Arimo_700Bold.ttf";
// In pixels.
const LABEL_SIZE = 14;
const PADDING = 3;
const DASHES = [8, 5];

/** A page's image with rectangles drawn on it, as a PNG. */
export async function drawOverlay(png: Uint8Array, pageWidth: number, outlines: Outline[]): Promise<Uint8Array> {
  const page = await loadImage(png);
  const scale = page.width / pageWidth;
  const canvas = createCanvas(page.width, page.height);
  const context = canvas.getContext("2d");
  context.drawImage(page, 0, 0);
  GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(LABEL_FONT), "Overlay");
  context.font = `${LABEL_SIZE}px Overlay`;
  context.textBaseline = "middle";
  for (const { box, color, isDashed, label } of outlines) {
    const outset = label || isDashed ? PADDING : 0;
    const [x, y] = [box.x0, box.top].map((edge) => Math.round(edge * scale) - outset);
    context.strokeStyle = context.fillStyle = color;
    context.lineWidth = outset ? 2 : 1;
    context.setLineDash(isDashed ? DASHES : []);
    context.strokeRect(x, y, box.x1 * scale + outset - x, box.bottom * scale + outset - y);
    if (!label) continue;
    const width = context.measureText(label).width + 2 * PADDING;
    const [left, top] = [Math.max(x - width, 0), Math.max(y, 0)];
    context.fillRect(left, top, width, LABEL_SIZE + PADDING);
    context.fillStyle = "white";
    context.fillText(label, left + PADDING, top + (LABEL_SIZE + PADDING) / 2);
  }
  return canvas.encode("png");
}
