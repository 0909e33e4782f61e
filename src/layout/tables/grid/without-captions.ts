import type { Rect } from "../../../model/geometry.ts";
import { isCaption } from "../../elements/caption.ts";
import type { TextLine } from "../page/phrases.ts";
import { isInner, type Rulings, rulingsBetween } from "../page/rulings.ts";
import { isNote } from "../page/text-kinds.ts";

const MAX_UNDIVIDED_LINES = 3;
const MAX_LABEL_WORDS = 10;

/** A frame often takes in the table's title and notes, each in a box as wide as the table. */
export function withoutCaptions(area: Rect, lines: TextLine[], { horizontal, vertical }: Rulings): Rect {
  const inner = vertical.filter((rule) => isInner(rule, area));
  const isDivided = ({ at, phrases }: TextLine): boolean =>
    inner.length > 0 ? inner.some(({ from, to }) => from < at && at < to) : phrases.length > 1;
  const [first, last] = [lines.findIndex(isDivided), lines.findLastIndex(isDivided)];
  if (first < 0) return area;
  const firstRule = (from: TextLine, to: TextLine): number | undefined =>
    rulingsBetween(horizontal, from.at, to.at)[0]?.at;

  const [above, below] = [lines.slice(0, first), lines.slice(last + 1)];
  const isPreamble =
    inner.length > 0 && first > MAX_UNDIVIDED_LINES && above.every((line) => line.phrases.length === 1);
  const hasTitle = isPreamble || isCaption(lines[0].phrases[0].text);
  const hasNotes = below.some(isRemark) && below.every((line) => line.phrases.length <= 2);
  return {
    x0: area.x0,
    top: (hasTitle ? firstRule(lines[0], lines[first]) : undefined) ?? area.top,
    x1: area.x1,
    bottom: (hasNotes ? firstRule(lines[last], below[0]) : undefined) ?? area.bottom,
  };
}

function isRemark({ phrases: [{ text, words }] }: TextLine): boolean {
  return isNote(text) || words.length > MAX_LABEL_WORDS;
}
