import type { Line } from "../order/line.ts";

const MAX_SPACES = 120;
const BLANK_LINE_PITCH = 1.8;

/** Code with the indents, alignment and blank lines that it has on the page. */
export function codeText(lines: Line[]): string {
  const left = lines.reduce((least, line) => Math.min(least, line.x0), Infinity);
  const [sample] = lines[0].words;
  const advance = Math.max((sample.x1 - sample.x0) / sample.text.length, 1);
  const spaces = (width: number, least: number): string =>
    " ".repeat(Math.min(Math.max(least, Math.round(width / advance)), MAX_SPACES));
  return lines
    .map(({ words, baseline, size }, row) => {
      const isAfterBlank = row > 0 && baseline - lines[row - 1].baseline > BLANK_LINE_PITCH * size;
      const parts = words.map(
        (word, i) => (i > 0 ? spaces(word.x0 - words[i - 1].x1, 1) : spaces(word.x0 - left, 0)) + word.text,
      );
      return (isAfterBlank ? "\n" : "") + parts.join("");
    })
    .join("\n");
}
