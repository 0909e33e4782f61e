import type { PageGeometry } from "../../model/geometry.ts";
import type { Word } from "../../model/page-content.ts";

/**
 * Gives the words of a crooked scan's text layer the boxes and baselines that OCR's have, so that a line's words agree.
 * Each baseline is put where it would be if the page were turned level about its centre.
 */
export function levelLayer(words: Word[], page: Pick<PageGeometry, "width" | "height">): Word[] {
  for (const word of words) {
    if (word.lean === undefined) continue;
    const { x0, top, x1, bottom, fontSize } = word;
    const [sin, cos] = [Math.sin((word.lean * Math.PI) / 180), Math.cos((word.lean * Math.PI) / 180)];
    const [x, y] = [(x0 + x1) / 2, (top + bottom) / 2];
    const isSideways = word.rotation % 180 !== 0;
    const length = ((isSideways ? bottom - top : x1 - x0) - Math.abs(sin) * fontSize) / cos;
    const [across, down] = isSideways ? [fontSize / 2, length / 2] : [length / 2, fontSize / 2];
    const [dx, dy] = [x - page.width / 2, y - page.height / 2];
    word.baseline += isSideways ? dx * (cos - 1) + dy * sin : dy * (cos - 1) - dx * sin;
    Object.assign(word, { x0: x - across, top: y - down, x1: x + across, bottom: y + down });
  }
  return words;
}
