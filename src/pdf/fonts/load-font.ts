import { Dict } from "../pdfjs/core.ts";
import { asName } from "../values.ts";
import { defineCompositeFont } from "./composite-font.ts";
import { Font } from "./font.ts";
import { defineSimpleFont } from "./simple-font.ts";

/** A font lives as long as its document, which holds the dictionary. */
const fonts = new WeakMap<Dict, Font>();

/** Text in a font that the file does not define is read as Helvetica, as viewers draw it. */
export function loadFont(dict: Dict = Dict.empty): Font {
  let font = fonts.get(dict);
  if (!font) {
    font = new Font(asName(dict.get("Subtype")) === "Type0" ? defineCompositeFont(dict) : defineSimpleFont(dict));
    fonts.set(dict, font);
  }
  return font;
}
