import type { Table } from "../../model/element.ts";
import { boundsOf, type Rect } from "../../model/geometry.ts";
import type { PageContent, Word } from "../../model/page-content.ts";
import { findTables } from "../tables/find-tables.ts";
import { findLines } from "./find-lines.ts";
import { type Frame, type FramedText, frameRect, onPage, splitByFrame } from "./frame.ts";
import type { Line } from "./line.ts";
import { toLogicalOrder } from "./logical-order.ts";
import { orderRegions, type Region } from "./order-regions.ts";
import { splitParagraphs } from "./split-paragraphs.ts";
import { stackLines } from "./stack-lines.ts";

export type Margin = "top" | "bottom";

/** A paragraph or a table. Its bounds are in the frame of the page's main text. */
export interface Passage extends Rect {
  /** Empty for a table. */
  lines: Line[];
  table?: { table: Table; words: Word[] };
  /** Set where it stands apart at the page's edge, as running headers and footers do. */
  margin?: Margin;
  /** Whether it is written in another direction than the page's main text. */
  isTurned: boolean;
}

interface PageRegion extends Region {
  passages: Passage[];
}

/** Shares of the page's height. */
const MARGIN_DEPTH = 0.16;
const MAX_MARGIN_LINES = 3;
const MAX_MARGIN_BANDS = 2;

/** All of a page's words, as passages in reading order. */
export function arrangePage(content: PageContent): Passage[] {
  const tables = findTables(content);
  const taken = new Set(tables.flatMap((found) => found.words));
  const texts = splitByFrame(taken.size > 0 ? content.words.filter((word) => !taken.has(word)) : content.words);
  const frame = texts[0]?.frame ?? { rotation: 0, isMirrored: false };

  const regions = texts.flatMap((text) => textRegions(text, frame));
  const drawn = tables.length > 0 ? drawnPositions(content.words, taken) : undefined;
  for (const table of tables) {
    const bounds = frameRect(boundsOf(table.words), frame);
    regions.push(makeRegion(bounds, [makePassage(bounds, [], false, table)], drawn?.get(table.words[0]) ?? 0, false));
  }
  const page = frameRect({ x0: 0, top: 0, x1: content.width, bottom: content.height }, frame);
  return orderPage(regions, page).flatMap((region) => region.passages);
}

/** For each word of a table, how many other words were drawn before it. */
function drawnPositions(words: Word[], taken: Set<Word>): Map<Word, number> {
  const positions = new Map<Word, number>();
  words.forEach((word, i) => {
    if (taken.has(word)) positions.set(word, i - positions.size - 0.5);
  });
  return positions;
}

function makePassage(
  { x0, top, x1, bottom }: Rect,
  lines: Line[],
  isTurned: boolean,
  table?: Passage["table"],
): Passage {
  return { x0, top, x1, bottom, lines, table, margin: undefined, isTurned };
}

function makeRegion({ x0, top, x1, bottom }: Rect, passages: Passage[], drawn: number, isProse: boolean): PageRegion {
  return { x0, top, x1, bottom, passages, drawn, isProse };
}

function textRegions({ frame, words, hasRightToLeft }: FramedText, mainFrame: Frame): PageRegion[] {
  const isTurned = frame !== mainFrame;
  const lines = findLines(words);
  if (hasRightToLeft) for (const line of lines) line.words = toLogicalOrder(line.words, frame.isMirrored);
  return stackLines(lines).map((stack) => {
    const passages = splitParagraphs(stack).map((paragraph) =>
      makePassage(isTurned ? frameRect(pageBounds(paragraph), mainFrame) : boundsOf(paragraph), paragraph, isTurned),
    );
    const isProse = stack.length >= 3 && stack[1].chars > 20;
    return makeRegion(boundsOf(passages), passages, stack[0].firstDrawn, isProse);
  });
}

export function pageBounds(lines: Line[]): Rect {
  return boundsOf(lines.map(({ words }) => boundsOf(words[0].source ? words.map(onPage) : words)));
}

/** Headers come first, and footers and stamps along the side last, so that none of them is taken for a column. */
function orderPage(regions: PageRegion[], page: Rect): PageRegion[] {
  const upright = boundsOf(regions.filter((region) => !region.passages[0].isTurned));
  const isStamp = (region: PageRegion): boolean =>
    region.passages[0].isTurned &&
    region.bottom - region.top > (page.bottom - page.top) / 3 &&
    (region.x1 < upright.x0 || region.x0 > upright.x1);
  const flow = regions.filter((region) => !isStamp(region));
  markMargin(flow, page, "top");
  markMargin(flow, page, "bottom");
  const parts = (["top", undefined, "bottom"] as const).map((margin) =>
    flow.filter((region) => region.passages[0].margin === margin),
  );
  return [...parts, regions.filter(isStamp)].flatMap((part) => orderRegions(part));
}

function markMargin(regions: PageRegion[], page: Rect, margin: Margin): void {
  const near = (rect: Rect): number => (margin === "top" ? rect.top - page.top : page.bottom - rect.bottom);
  const far = (rect: Rect): number => near(rect) + rect.bottom - rect.top;
  const depth = MARGIN_DEPTH * (page.bottom - page.top);
  let band: PageRegion[] = [];
  let [reach, bands] = [-Infinity, 0];
  for (const region of regions.toSorted((a, b) => near(a) - near(b))) {
    if (band.length > 0 && near(region) > reach) {
      for (const { passages } of band) for (const passage of passages) passage.margin = margin;
      band = [];
      if (++bands === MAX_MARGIN_BANDS) return;
    }
    const lineCount = region.passages.reduce((sum, passage) => sum + passage.lines.length, 0);
    if (far(region) > depth || lineCount === 0 || lineCount > MAX_MARGIN_LINES) return;
    band.push(region);
    reach = Math.max(reach, far(region));
  }
}
