import type { Element } from "../../../model/element.ts";
import { plainElement } from "./text-element.ts";

/** Where the author wrote nothing, programs put a file name, an address, a stock name or a guess of their own. */
const NOT_AUTHORED =
  /\.(?:png|jpe?g|gif|bmp|tiff?|svg|webp|[ew]mf)$|^(?:\w+:\/\/|cid:)|^(?:picture|image) ?\d*$|automatically generated|AI-generated content/i;

/** A picture's alternative text. */
export function pictureDescription(text = ""): Element[] {
  return NOT_AUTHORED.test(text.trim()) ? [] : plainElement({ kind: "CAPTION" }, text);
}
