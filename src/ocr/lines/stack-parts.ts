import { heightOf, widthOf } from "../../layout/rects.ts";
import { type Blot, joinBlots } from "../image/find-blots.ts";

/** In heights of the page's letters. */
const MAX_PART_HEIGHT = 0.8;
const MAX_GAP = 0.35;
const MAX_HEIGHT = 1.2;
const MAX_WIDTH = 1.4;

/** Makes one blot of the parts of a letter that stand over each other: a broken one's, or a Chinese character's. */
export function stackParts(blots: Blot[], letterHeight: number): Blot[] {
  const isPart = (blot: Blot): boolean =>
    heightOf(blot) < MAX_PART_HEIGHT * letterHeight && widthOf(blot) < MAX_WIDTH * letterHeight;
  function belongs(part: Blot, stack: Blot): boolean {
    const shared = Math.min(part.x1, stack.x1) - Math.max(part.x0, stack.x0);
    return (
      shared >= Math.min(widthOf(part), widthOf(stack)) / 2 &&
      part.top - stack.bottom <= MAX_GAP * letterHeight &&
      part.bottom - stack.top <= MAX_HEIGHT * letterHeight
    );
  }
  const stacks: Blot[] = [];
  let firstOpen = 0;
  for (const part of blots.filter(isPart).sort((a, b) => a.top - b.top)) {
    while (stacks.at(firstOpen) && stacks[firstOpen].top < part.top - MAX_HEIGHT * letterHeight) firstOpen++;
    let index = firstOpen;
    while (index < stacks.length && !belongs(part, stacks[index])) index++;
    const stack = stacks.at(index);
    stacks[index] = stack ? joinBlots(stack, part) : part;
  }
  return stacks.concat(blots.filter((blot) => !isPart(blot)));
}
