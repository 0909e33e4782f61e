import { grow, intersect } from "../layout/rects.ts";
import { boundsOf, type Rect } from "../model/geometry.ts";
import type { PageContent, Word } from "../model/page-content.ts";
import type { PageReader } from "../model/reader.ts";
import type { ReaderSettings } from "../model/settings.ts";
import { drawGrey } from "./image/draw-grey.ts";
import { evenLight } from "./image/even-light.ts";
import { findPrint } from "./image/find-print.ts";
import { addReading, replaceGarbled } from "./merge-reading.ts";
import { findPictures, findUnread } from "./need/find-unread.ts";
import { recognizeArea } from "./recognize-page.ts";

/** Enough to show that body text is made of letters. */
const GLANCE_DPI = 130;
/** Print behind real text is a page of its own when there is much of it, or little else. The rest is a photograph or map. */
const MANY_WORDS = 60;
const FEW_WORDS = 3;
const MIN_WORD_SHARE = 0.2;
const MAX_INK_SHARE = 0.25;

/**
 * A page's own content with what it lacks read from its pixels. Undefined when a glance at the page shows that it
 * lacks nothing.
 */
export async function completePage(
  pages: PageReader,
  own: PageContent,
  withPictures: boolean,
  settings: ReaderSettings,
): Promise<PageContent | undefined> {
  const { pageNumber, width, height } = own;
  const { body, garbled } = findUnread(own);
  const whole = { x0: 0, top: 0, x1: width, bottom: height };
  const isWhole = body && (own.words.length === 0 || (await showsPrint(pages, pageNumber, whole)));
  const areas = isWhole ? [whole] : withPictures ? findPictures(own) : [];
  if (areas.length === 0 && garbled.length === 0) return undefined;

  let page = own;
  if (garbled.length > 0) {
    const read = await recognizeArea(pages, pageNumber, areaAround(garbled.flat(), whole), settings);
    page = replaceGarbled(page, read, garbled);
  }
  for (const area of areas) {
    const read = await recognizeArea(pages, pageNumber, area, settings, { withoutText: true });
    page = addReading(page, read, area, area === whole && body === "scan");
  }
  return page;
}

async function showsPrint(pages: PageReader, pageNumber: number, area: Rect): Promise<boolean> {
  const { image } = await drawGrey(pages, pageNumber, GLANCE_DPI, { area, withoutText: true });
  const { wordCount = 0, wordShare = 0, inkShare = 0 } = findPrint(evenLight(image)) ?? {};
  return (
    wordCount >= MANY_WORDS || (wordCount >= FEW_WORDS && wordShare >= MIN_WORD_SHARE && inkShare <= MAX_INK_SHARE)
  );
}

function areaAround(words: Word[], page: Rect): Rect {
  return intersect(page, grow(boundsOf(words), words[0].fontSize));
}
