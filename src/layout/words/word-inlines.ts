import type { Word } from "../../model/page-content.ts";
import type { TextStyle } from "../../model/tree.ts";

/** The font of a scan's text layer says nothing of the print. */
export function styleOf({ font, paint }: Pick<Word, "font" | "paint">): TextStyle {
  return paint?.isInvisible ? {} : { bold: font.bold, italic: font.italic, code: font.monospace };
}
