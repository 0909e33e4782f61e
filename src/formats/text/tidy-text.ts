import { stripVTControlCharacters } from "node:util";
import { withoutControls } from "../../model/inlines.ts";

const LINE_ENDS = /\r\n?|[\f\v\x85]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: ASCII's separators of fields and records
const SEPARATORS = /[\x1c-\x1f]/g;

/** With Unix line ends, and without a terminal's colour codes or any other control character. */
export function tidyText(text: string): string {
  const uncoloured = text.includes("\x1b[") ? stripVTControlCharacters(text) : text;
  return withoutControls(uncoloured.replace(LINE_ENDS, "\n").replace(SEPARATORS, "\t"));
}
