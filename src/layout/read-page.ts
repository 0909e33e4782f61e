import type { FontStyle, PageContent, PageText, Word } from "../model/page-content.ts";
import type { Stretch } from "../model/struck-text.ts";
import { markerOf } from "./elements/list-marker.ts";
import { type Arrangement, arrangePage } from "./order/arrange-page.ts";
import { type FramedWord, onPage } from "./order/frame.ts";
import { isSameSize, type Line } from "./order/line.ts";
import { isUnder } from "./order/passage.ts";
import { addStruck } from "./words/struck-words.ts";

/** In ems. */
const MAX_ENTRY_PITCH = 1.7;

/** A page's text and words in reading order, line by line as printed. A table is read row by row. */
export function readPage(content: PageContent, { passages }: Arrangement = arrangePage(content, "text")): PageText {
  const total = content.words.reduce((sum, word) => sum + (word.parts?.length ?? 1), 0);
  const spans = new Uint32Array(2 * total);
  const boxes = new Float32Array(4 * total);
  const traits = new Float32Array(3 * total);
  const fonts = new Map<FontStyle, number>();
  let font: FontStyle | undefined;
  let fontIndex = 0;
  let angles: Float32Array | undefined;
  const pieces: string[] = [];
  const struck: Stretch[] = [];
  let length = 0;
  let count = 0;

  function add(separator: string, word: FramedWord): void {
    const { parts } = word;
    if (word.inlines) addStruck(struck, word, count > 0 ? length + separator.length : 0);
    if (parts) {
      for (let index = 0; index < parts.length; index++) add(index === 0 ? separator : "", parts[index]);
      return;
    }
    const { x0, top, x1, bottom, rotation } = onPage(word);
    const gap = count > 0 ? separator : "";
    pieces.push(gap, word.text);
    length += gap.length;
    spans[2 * count] = length;
    length += word.text.length;
    spans[2 * count + 1] = length;
    boxes[4 * count] = x0;
    boxes[4 * count + 1] = top;
    boxes[4 * count + 2] = x1;
    boxes[4 * count + 3] = bottom;
    if (word.font !== font) {
      font = word.font;
      fontIndex = fonts.get(font) ?? fonts.size;
      fonts.set(font, fontIndex);
    }
    traits[3 * count] = word.fontSize;
    traits[3 * count + 1] = fontIndex;
    traits[3 * count + 2] = word.confidence ?? Number.NaN;
    if (word.confidence !== undefined) {
      angles ??= new Float32Array(total);
      angles[count] = rotation + (word.lean ?? 0);
    }
    count++;
  }

  let above: Line[] = [];
  for (const { lines, area } of passages) {
    area?.words.forEach((word, i, words) => {
      add(i === 0 ? "\n\n" : isOnSameLine(words[i - 1], word) ? " " : "\n", word);
    });
    for (let row = 0; row < lines.length; row++) {
      const { words } = lines[row];
      add(row === 0 && !areEntries(above, lines) ? "\n\n" : "\n", words[0]);
      for (let i = 1; i < words.length; i++) add(" ", words[i]);
    }
    above = lines;
  }
  return {
    text: pieces.join(""),
    spans,
    boxes,
    traits,
    fontNames: Array.from(fonts.keys(), ({ name }) => name),
    angles,
    omitted: content.omitted,
    struck: struck.length > 0 ? struck : undefined,
  };
}

/** The lines of an address or a bare list are paragraphs, but are printed with no space between them. */
function areEntries(above: Line[], lines: Line[]): boolean {
  if (above.length !== 1 || lines.length !== 1) return false;
  const upper = above[0];
  const lower = lines[0];
  return (
    isUnder(lower, upper) &&
    lower.baseline - upper.baseline < MAX_ENTRY_PITCH * lower.size &&
    isSameSize(upper.size, lower.size) &&
    upper.isBold === lower.isBold &&
    markerOf(lower) === undefined
  );
}

function isOnSameLine(a: Word, b: Word): boolean {
  return Math.abs(a.baseline - b.baseline) < Math.max(a.fontSize, b.fontSize) / 2;
}
