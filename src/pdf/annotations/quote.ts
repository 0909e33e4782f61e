import { joinWords } from "../../layout/words/join-words.ts";
import type { Rect } from "../../model/geometry.ts";
import type { Word } from "../../model/page-content.ts";
import { UNSPACED } from "../../model/scripts.ts";
import { covers } from "./marked-area.ts";

/** The words under some areas of a page, area by area. Null when there are none. */
export function quoteOf(areas: Rect[], words: Word[]): string | null {
  const quoted = new Set<Word>();
  let quote = "";
  for (const area of areas) {
    const marked = words.filter((word) => covers(area, word) && !quoted.has(word));
    for (const word of marked) quoted.add(word);
    const line = joinWords(marked.map((word) => partUnder(area, word)));
    const isGlued = UNSPACED.test(quote.slice(-1)) && UNSPACED.test(line.slice(0, 1));
    quote += quote && line && !isGlued ? ` ${line}` : line;
  }
  return quote || null;
}

/** In a script without spaces a word can be a whole line. Its characters are equally wide, so it can be cut. */
function partUnder(area: Rect, word: Word): Word {
  const letters = [...word.text];
  if (!UNSPACED.test(word.text) || word.rotation > 90) return word;
  const [start, end] = word.rotation === 0 ? (["x0", "x1"] as const) : (["top", "bottom"] as const);
  const indexAt = (edge: number): number =>
    Math.max(0, Math.round(((edge - word[start]) / (word[end] - word[start])) * letters.length));
  return { ...word, text: letters.slice(indexAt(area[start]), indexAt(area[end])).join("") || word.text };
}
