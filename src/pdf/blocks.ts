import { joinWords } from "../layout/words/join-words.ts";
import { boundsOf, type Rect } from "../model/geometry.ts";
import type { Block, Word } from "../model/page-content.ts";
import { extractContent } from "./content/extract-content.ts";
import type { PdfDocument } from "./document.ts";
import { invert, type Matrix, transformRect } from "./matrix.ts";

// In ems.
const MAX_GAP = 1;
const SAME_BASELINE = 0.1;
const SAME_SIZE = 0.01;

/** Runs of words that are drawn one after another on one baseline, in one font and size. */
export function readBlocks(document: PdfDocument, pageNumber: number): Block[] {
  const toPdfSpace = invert(document.page(pageNumber).transform);
  const runs: Word[][] = [];
  let previous: Word | undefined;
  for (const word of extractContent(document, pageNumber, "drawn").words) {
    if (previous && continues(previous, word)) runs[runs.length - 1].push(word);
    else runs.push([word]);
    previous = word;
  }
  return runs.map((words) => {
    const rect = boundsOf(words);
    const [{ font, fontSize }] = words;
    return {
      ...rect,
      text: joinWords(words),
      bounds: pdfBounds(rect, words[0], toPdfSpace),
      fontName: font.name,
      fontSize,
    };
  });
}

function continues(previous: Word, word: Word): boolean {
  const gap = Math.max(
    word.x0 - previous.x1,
    previous.x0 - word.x1,
    word.top - previous.bottom,
    previous.top - word.bottom,
  );
  return (
    word.font === previous.font &&
    word.rotation === previous.rotation &&
    Math.abs(word.fontSize - previous.fontSize) <= SAME_SIZE * word.fontSize &&
    Math.abs(word.baseline - previous.baseline) <= SAME_BASELINE * word.fontSize &&
    gap <= MAX_GAP * word.fontSize
  );
}

/** The start of the baseline, the length along it, and the font size. */
function pdfBounds(rect: Rect, { rotation, baseline, fontSize }: Word, toPdfSpace: Matrix): Block["bounds"] {
  const isLevel = rotation % 180 === 0;
  const origin = isLevel
    ? [rotation === 0 ? rect.x0 : rect.x1, baseline]
    : [baseline, rotation === 90 ? rect.top : rect.bottom];
  const { x0: x, top: y } = transformRect([...origin, ...origin], toPdfSpace);
  const scale = Math.hypot(toPdfSpace[0], toPdfSpace[1]);
  return { x, y, width: (isLevel ? rect.x1 - rect.x0 : rect.bottom - rect.top) * scale, height: fontSize * scale };
}
