import type { Scores } from "./metrics/basics.ts";

export interface Verdict {
  scores: Scores;
  note?: string;
}

/** A set of files, each with its truth in FILE.json, and how to score them. */
export interface Suite<Truth = never, Reply = never> {
  /** The corpus folder, if not the suite's own name. */
  folder?: string;
  /** Every file is a known fault to be read and mended, so none is held out. */
  isAllRead?: true;
  /** Sent with the file as $source. */
  query(file: string): string;
  /** `reply` is the document or article, and empty if Quire refused the file. */
  score(truth: Truth, reply: Reply): Verdict;
}

export interface Box {
  x0: number;
  top: number;
  x1: number;
  bottom: number;
}

export interface Word extends Box {
  text: string;
}

export function ofDocument(fields: string): string {
  return `query ($source: Source!, $password: String, $type: String, $ocr: OcrMode! = AUTO) {
    reply: document(source: $source, password: $password, type: $type, ocr: $ocr) { ${fields} } }`;
}

export function ofArticle(fields: string): string {
  return `query ($source: Source!, $baseUrl: String) {
    reply: article(source: $source, baseUrl: $baseUrl) { ${fields} } }`;
}
