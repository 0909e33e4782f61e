import type { Rect } from "../../model/geometry.ts";
import type { PageContent } from "../../model/page-content.ts";
import { fillBlanks } from "./blanks.ts";
import { buildWords } from "./build-words.ts";
import { type Checkbox, readCheckboxes } from "./checkboxes.ts";
import { type DecoratedArea, decorateAreas, strikeGlyphs } from "./decorations.ts";
import type { RoundedSquare } from "./drawn-squares.ts";
import { findUnderscores } from "./drawn-underscores.ts";
import type { GlyphList } from "./glyph-list.ts";
import { type Coat, findHiddenGlyphs } from "./hidden-text.ts";
import { levelLayer } from "./level-layer.ts";
import { attachRaisedMarks } from "./raised-marks.ts";
import { RowIndex } from "./row-index.ts";
import { findRuns } from "./runs.ts";

const PALE_BITS = 0xf0f0f0;
/** In points. A line that is drawn through words by hand is never quite level. */
const STROKE = { maxHeight: 4, minLength: 12 };

/** All on a page that changes how its glyphs read. */
interface Surroundings extends Pick<PageContent, "width" | "height" | "rules" | "fills" | "drawings"> {
  coats: Coat[];
  /** The rules that are a marker pen's strokes or the sides of a drawing. */
  shapeRules: Set<Rect>;
  roundedSquares: RoundedSquare[];
  circles: RoundedSquare[];
  areas: DecoratedArea[];
  fields: Checkbox[];
}

/** The words as a reader sees them, and the shapes that were not read as part of them. */
export function showWords(
  list: GlyphList,
  page: Surroundings,
): Pick<PageContent, "words" | "rules" | "fills" | "drawings"> {
  const read = new Set<Rect>();
  applyShapes(list, page, read);
  const drawn = levelLayer(buildWords(list), page);
  const words = fillBlanks(attachRaisedMarks(drawn, list.hasFormulas), page.rules);
  const withBoxes = readCheckboxes(words, page, read);
  const unread = <Shape extends Rect>(shapes: Shape[]): Shape[] =>
    read.size > 0 ? shapes.filter((shape) => !read.has(shape)) : shapes;
  return { words: withBoxes, rules: unread(page.rules), fills: unread(page.fills), drawings: unread(page.drawings) };
}

function isNearlyLevel({ x0, top, x1, bottom }: Rect): boolean {
  return bottom - top <= STROKE.maxHeight && x1 - x0 >= STROKE.minLength;
}

function applyShapes(list: GlyphList, page: Surroundings, read: Set<Rect>): void {
  const { rules, shapeRules, coats, areas } = page;
  const strokes = page.drawings.filter(isNearlyLevel);
  const marks = rules.length + strokes.length + areas.length;
  if (coats.length + marks === 0 && (list.colors & PALE_BITS) !== PALE_BITS && !list.hasClearInk) return;
  const runs = findRuns(list);
  const hidden = findHiddenGlyphs(list, runs, coats, rules);
  if (!hidden && marks === 0) return;
  const index = new RowIndex(runs);
  const thinRules = shapeRules.size > 0 ? rules.filter((rule) => !shapeRules.has(rule)) : rules;
  decorateAreas(list, index, areas);
  for (const rule of strikeGlyphs(list, index, thinRules.concat(strokes))) read.add(rule);
  const underscores = findUnderscores(list, index, thinRules);
  for (const { rule } of underscores) read.add(rule);
  if (hidden || underscores.length > 0)
    list.edit(
      hidden,
      underscores.map(({ insertion }) => insertion),
    );
}
