import type { FontStyle } from "../../model/page-content.ts";
import { commonest } from "../order/body-size.ts";
import type { FramedWord } from "../order/frame.ts";
import type { Line } from "../order/line.ts";

/** How most of a page's text is set. */
export interface BodyStyle {
  size: number;
  font: FontStyle | undefined;
  color: number;
}

export function bodyStyleOf(bodyLines: Line[]): BodyStyle {
  const inFont = commonest(bodyLines, (line) => middleWord(line).font);
  const [line] = commonest(inFont, (each) => middleWord(each).color);
  if (!line) return { size: 0, font: undefined, color: 0 };
  const { font, color } = middleWord(line);
  return { size: line.size, font, color };
}

function middleWord({ words }: Line): FramedWord {
  return words[words.length >> 1];
}
