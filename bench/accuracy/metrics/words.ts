import { overlap, type Retrieval } from "./basics.ts";

const SHINGLE_WORDS = 4;
const MIN_SHARED_WORDS = 0.85;

function tokens(text: string): string[] {
  return text.match(/[\p{L}\p{N}_]+/gu) ?? [];
}

export function foldedWords(text: string | null | undefined): string[] {
  return tokens((text ?? "").normalize("NFKC").toLowerCase());
}

function shingles(text: string): string[] {
  const words = tokens(text);
  const length = words.length && Math.max(1, words.length - SHINGLE_WORDS + 1);
  return Array.from({ length }, (_, i) => words.slice(i, i + SHINGLE_WORDS).join(" "));
}

/** Overlap of four-word shingles, as in Zyte's article extraction benchmark. */
export function articleScores(truth: string, predicted: string): Retrieval {
  return overlap(shingles(truth), shingles(predicted));
}

export function hasSameWords(truth: string | null, predicted: string | null | undefined): boolean {
  const [a, b] = [new Set(foldedWords(truth)), new Set(foldedWords(predicted))];
  const common = [...a].filter((word) => b.has(word)).length;
  return (2 * common) / (a.size + b.size) >= MIN_SHARED_WORDS;
}
