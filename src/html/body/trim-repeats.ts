import { cut, lengthOfParts, type Part } from "./part.ts";

/** Authors repeat a recipe or a warning, but not this much of their text in a row. */
const MIN_REPEATED_SHARE = 0.2;
const MIN_REPEATED_PARAGRAPHS = 3;

/** Cuts a second copy of the text, which some pages hold for narrow screens. */
export function trimRepeats(parts: Part[]): void {
  const minLength = lengthOfParts(parts) * MIN_REPEATED_SHARE;
  const seen = new Set<string>();
  let run: Part[] = [];
  const endRun = (): void => {
    const isCopy =
      lengthOfParts(run) >= minLength && new Set(run.map(({ text }) => text)).size > MIN_REPEATED_PARAGRAPHS;
    if (isCopy) cut(run, "repeats what stands above");
    run = [];
  };
  for (const part of parts) {
    const key = part.text || `${part.block.kind} ${part.length}`;
    if (!seen.has(key)) endRun();
    else if (part.text || run.length > 0) run.push(part);
    seen.add(key);
  }
  endRun();
}
