const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** The first letter or digit of a word, and the rest of it. */
const WORD = /[\p{L}\p{N}]\S*/gu;
/** The segmenter's time grows with the square of its input. */
const SEGMENTER_PIECE = /[^。]{1,500}/gu;

let segmenter: Intl.Segmenter | undefined;

export function countWords(text: string): number {
  const words = text.match(WORD) ?? [];
  if (!UNSPACED_SCRIPT.test(text)) return words.length;
  return words.reduce((count, word) => count + (UNSPACED_SCRIPT.test(word) ? countUnspaced(word) : 1), 0);
}

function countUnspaced(text: string): number {
  segmenter ??= new Intl.Segmenter("und", { granularity: "word" });
  let count = 0;
  for (const [piece] of text.matchAll(SEGMENTER_PIECE)) {
    for (const { isWordLike } of segmenter.segment(piece)) if (isWordLike) count++;
  }
  return count;
}
