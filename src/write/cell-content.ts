import { isPlainRun } from "../model/inlines.ts";
import type { TableCell } from "../model/table.ts";
import type { Block } from "../model/tree.ts";
import { entriesOf } from "./entries.ts";
import { entriesText } from "./text.ts";

/** A cell's text, a line for each block, and the blocks themselves if they say more than that. */
export function cellContent(blocks: Block[]): Pick<TableCell, "value" | "blocks"> {
  const isPlain = blocks.every((block) => block.kind === "paragraph" && block.inlines.every(isPlainRun));
  return { value: entriesText(entriesOf(blocks), "\n"), blocks: isPlain ? null : blocks };
}
