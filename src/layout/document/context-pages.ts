/** How many pages, spread over the document, set its heading levels. */
const SAMPLE_SIZE = 6;
/** Running headers alternate between left and right pages. */
export const NEIGHBOURS = [-2, -1, 1, 2];

/** The same pages whichever page is asked for, so that each page's levels agree with the document's. */
export function samplePages(pageCount: number): number[] {
  const spread = Array.from(
    { length: SAMPLE_SIZE },
    (_, i) => 1 + Math.round((i * (pageCount - 1)) / (SAMPLE_SIZE - 1)),
  );
  return [...new Set(spread)];
}
