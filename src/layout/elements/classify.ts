import type { ElementKind } from "../../model/element.ts";
import { isMonospace } from "../order/line.ts";
import type { Passage } from "../order/passage.ts";
import type { BodyStyle } from "./body-style.ts";
import { isCaption } from "./caption.ts";
import { isHeading, readsAsTitle } from "./is-heading.ts";
import { isSureMarker, markerOf } from "./list-marker.ts";
import { isHeadingRole, kindOfRole } from "./tags.ts";

const ADDRESS_OR_NUMBER = /@\w+\.\w+$|^https?:\S+$|^\d+$/;
const CODE_PUNCTUATION = /[{}=;_<>[\]#]|\w\(/g;

/** What a paragraph is, as far as its own page and its tag's role, if it has one, can tell. */
export function classify(
  passages: Passage[],
  index: number,
  text: string,
  body: BodyStyle,
  role?: string,
): ElementKind {
  const passage = passages[index];
  const { lines } = passage;
  const tagged = kindOfRole(role);
  if (tagged) return tagged;
  if (isCaption(text)) return "CAPTION";
  if (passage.isFootnote) return "FOOTNOTE";
  const marker = markerOf(lines[0]);
  if (!isSureMarker(marker) && readsAsTitle(passage, text)) {
    if (isHeadingRole(role) || (!isMonospace(lines[0]) && isHeading(passages, index, text, body))) return "HEADING";
  }
  if (!isSureMarker(marker) && lines.every(isMonospace) && isCode(text, lines.length, body)) return "CODE";
  return marker === undefined ? "PARAGRAPH" : "LIST_ITEM";
}

/** Where the whole page is in a typewriter's font, only its punctuation tells code from prose. */
function isCode(text: string, lineCount: number, body: BodyStyle): boolean {
  if (!body.font?.monospace) return lineCount > 1 || !ADDRESS_OR_NUMBER.test(text);
  return 2 * (text.match(CODE_PUNCTUATION)?.length ?? 0) > lineCount;
}
