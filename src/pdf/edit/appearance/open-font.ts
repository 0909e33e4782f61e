import { basename } from "node:path";
import { type Font, openSync } from "fontkit";
import { QuireError } from "../../../model/problem.ts";

export function openFont(file: string): Font {
  try {
    const opened = openSync(file);
    return "fonts" in opened ? opened.fonts[0] : opened;
  } catch (error) {
    throw new QuireError("BAD_INPUT", `The form font ${basename(file)} cannot be read as a font.`, { cause: error });
  }
}
