/** About 6,000 tokens, which leaves an agent room to think. */
export const MAX_ANSWER_CHARS = 24_000;

interface Spot {
  pageNumber?: number | null;
  slideNumber?: number | null;
  sheetName?: string | null;
}

/** A stretch of a long text that ends at a line's end where it can, and says how to get the rest. */
export function stretchOfText(text: string, offset: number, otherArguments: object = {}): string {
  const most = offset + MAX_ANSWER_CHARS;
  if (text.length <= most) return text.slice(offset);
  const lineEnd = text.lastIndexOf("\n", most - 1) + 1;
  const end = lineEnd > most - MAX_ANSWER_CHARS / 2 ? lineEnd : most - Number(/[\udc00-\udfff]/.test(text[most]));
  return `${text.slice(offset, end)}\n${moreNote({ ...otherArguments, offset: end })}`;
}

export function moreNote(changedArguments: object): string {
  return `[There is more. Call this tool again with ${JSON.stringify(changedArguments)}, and the other arguments unchanged.]`;
}

/** Such as " (page 3)", or nothing. */
export function spotNote({ pageNumber, slideNumber, sheetName }: Spot): string {
  if (pageNumber) return ` (page ${pageNumber})`;
  if (slideNumber) return ` (slide ${slideNumber})`;
  return sheetName ? ` (sheet ${JSON.stringify(sheetName)})` : "";
}
