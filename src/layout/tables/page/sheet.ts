import type { Rect, Rotation } from "../../../model/geometry.ts";
import type { PageContent, Word } from "../../../model/page-content.ts";
import { type Frame, frameRect, frameWord } from "../../order/frame.ts";
import { splitLeaders } from "./leaders.ts";
import { findProse, type Prose } from "./prose.ts";
import { findRulings, type Rulings } from "./rulings.ts";
import { WordPool } from "./word-pool.ts";

/** A page in the frame of the text being read, with what every step looks up in it. */
export interface Sheet extends Prose {
  frame: Frame;
  content: PageContent;
  pool: WordPool;
  leaders: WordPool;
  rulings: Rulings;
}

/** What marks an area out: crossing lines, horizontal lines alone, or only the way its words line up. */
export type Evidence = "grid" | "rules" | "alignment";

export function makeSheet(page: PageContent, frame: Frame, taken: ReadonlySet<Word>): Sheet {
  const content = frame.rotation === 0 && !frame.isMirrored ? page : frameContent(page, frame);
  const bounds = frameRect({ x0: 0, top: 0, x1: page.width, bottom: page.height }, frame);
  const { words, leaders } = splitLeaders(content.words);
  const { paragraphs, stretches } = findProse(words);
  return {
    frame,
    content,
    pool: new WordPool(words, bounds, taken),
    leaders: new WordPool(leaders, bounds, taken),
    rulings: findRulings(content),
    paragraphs,
    stretches,
  };
}

/** Undoes `frameRect`. */
export function rectOnPage(rect: Rect, { rotation, isMirrored }: Frame): Rect {
  return frameRect(frameRect(rect, { rotation: 0, isMirrored }), {
    rotation: turnBack(0, rotation),
    isMirrored: false,
  });
}

function turnBack(rotation: Rotation, by: Rotation): Rotation {
  return ((rotation + 360 - by) % 360) as Rotation;
}

function frameContent(page: PageContent, frame: Frame): PageContent {
  const inFrame = (rect: Rect): Rect => frameRect(rect, frame);
  return {
    ...page,
    words: page.words.map((word) => {
      const framed = frameWord(word, frame);
      framed.rotation = turnBack(word.rotation, frame.rotation);
      return framed;
    }),
    rules: page.rules.map(inFrame),
    fills: page.fills.map((fill) => ({ ...inFrame(fill), color: fill.color })),
    drawings: page.drawings.map(inFrame),
    images: page.images.map(inFrame),
  };
}
