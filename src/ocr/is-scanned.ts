import type { Rect } from "../model/geometry.ts";
import type { PageContent } from "../model/page-content.ts";

const MIN_PICTURE_SHARE = 0.5;
/** On a page with no text at all, a smaller picture may be a scanned receipt or card. */
const MIN_LONE_PICTURE_SHARE = 0.1;
/** Scanners and archives stamp a few words, such as a page number or a source, onto the picture. */
const MAX_STAMP_WORDS = 15;
const STAMP_MARGIN = 0.1;
/** What a font gives when it does not say what its glyphs mean. */
const UNREADABLE = /^[\ufffd\p{Co}]+$/u;

/** True when pictures cover most of the page, and it has no readable text besides a stamp in its margin. */
export function isScanned({ width, height, images, words }: PageContent): boolean {
  const pictured = images.reduce((area, { x0, top, x1, bottom }) => area + (x1 - x0) * (bottom - top), 0);
  if (pictured === 0 || pictured < MIN_LONE_PICTURE_SHARE * width * height) return false;
  const readable = words.filter((word) => !UNREADABLE.test(word.text));
  if (readable.length === 0) return true;
  const isInMargin = ({ x0, top, x1, bottom }: Rect): boolean =>
    Math.min(x1 / width, 1 - x0 / width, bottom / height, 1 - top / height) <= STAMP_MARGIN;
  return (
    pictured >= MIN_PICTURE_SHARE * width * height && readable.length <= MAX_STAMP_WORDS && readable.every(isInMargin)
  );
}
