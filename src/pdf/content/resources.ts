import type { Font } from "../fonts/font.ts";
import { loadFont } from "../fonts/load-font.ts";
import type { Dict } from "../pdfjs/core.ts";
import { asDict, asList, asName } from "../values.ts";
import type { ColorSpace } from "./color.ts";

const COLOR_SPACES = new Map<string, ColorSpace>([
  ["Separation", "ink"],
  ["DeviceN", "ink"],
  ["Pattern", "pattern"],
  ["Indexed", "other"],
  ["Lab", "other"],
]);

/** What the names in a content stream stand for. A form falls back on those of whatever draws it. */
export class Resources {
  readonly #dict: Dict;
  readonly #outer: Resources | undefined;
  #fonts: Map<string, Font> | undefined;

  constructor(dict: Dict, outer?: Resources) {
    this.#dict = dict;
    this.#outer = outer;
  }

  /** The entry as written, which may be a reference. */
  entry(category: string, name: string): unknown {
    return asDict(this.#dict.get(category))?.getRaw(name) ?? this.#outer?.entry(category, name);
  }

  get(category: string, name: string): unknown {
    return asDict(this.#dict.get(category))?.getArray(name) ?? this.#outer?.get(category, name);
  }

  font(name: string): Font {
    this.#fonts ??= new Map();
    let font = this.#fonts.get(name);
    if (!font) {
      font = loadFont(asDict(this.get("Font", name)));
      this.#fonts.set(name, font);
    }
    return font;
  }

  colorSpace(name: string): ColorSpace {
    return COLOR_SPACES.get(asName(asList(this.get("ColorSpace", name))[0]) ?? name) ?? "device";
  }
}
