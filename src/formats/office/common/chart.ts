import type { Block } from "../../../model/tree.ts";
import { writeText } from "../../../write/text.ts";
import { figureOf, NOT_DRAWN } from "./figures.ts";
import { captionOf } from "./pieces.ts";

/** A chart, with its title as its caption and the titles of its axes as its labels. */
export function chartBlocks(title: Block[], axisTitles: Block[], description: string | null | undefined): Block[] {
  const caption = captionOf(title);
  const labels = axisTitles.map((block) => writeText([block])).join("\n");
  return [{ ...figureOf(NOT_DRAWN, description), caption: writeText(caption) || null, labels }, ...caption];
}
