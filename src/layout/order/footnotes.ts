import { SMALLER } from "./body-size.ts";
import { isUnder, type Passage } from "./passage.ts";

const FOOTNOTE_MARK = /^(?:\d{1,3}[.)]?(?![\d.,%)])|[*∗†‡§¹²³⁴-⁹])/;
const MIN_FOOTNOTE_CHARS = 5;

/** Marks the notes at the foot of each column and moves them after the body, whose sentences run on past them. */
export function moveFootnotes(passages: Passage[], bodySize: number): Passage[] {
  const isSmall = ({ lines, isTurned }: Passage): boolean =>
    !isTurned && lines.length > 0 && lines[0].size < SMALLER * bodySize;
  let found = false;
  for (let end = passages.length - 1; end > 0; end--) {
    const next = passages[end + 1];
    const endsColumn = !next || next.margin === "bottom" || next.bottom < passages[end].top;
    if (!endsColumn || !isSmall(passages[end])) continue;
    let start = end;
    while (start > 1 && isSmall(passages[start - 1]) && passages[start - 1].top < passages[start].top) start--;
    const first = passages.slice(start, end + 1).findIndex(startsFootnote);
    if (first >= 0 && isUnder(passages[start], passages[start - 1])) {
      for (const note of passages.slice(start + first, end + 1))
        note.isFootnote = note.margin === undefined || startsFootnote(note);
      found = true;
    }
    end = start;
  }
  if (!found) return passages;
  const rank = (passage: Passage): number => (passage.margin === "bottom" ? 2 : Number(passage.isFootnote));
  return passages.toSorted((a, b) => rank(a) - rank(b));
}

function startsFootnote({ lines: [{ words, chars }] }: Passage): boolean {
  return (
    chars >= MIN_FOOTNOTE_CHARS &&
    FOOTNOTE_MARK.test(words[0].text) &&
    words.slice(0, 4).some((word) => /\p{L}{2}/u.test(word.text))
  );
}
