import { RIGHT_TO_LEFT } from "../../../model/scripts.ts";
import { invert, type Matrix, multiply } from "../../matrix.ts";
import { visualRuns } from "../appearance/visual-runs.ts";
import { utf16Hex } from "../composite-font.ts";
import { op } from "../objects.ts";
import type { GlyphlessFont } from "./glyphless-font.ts";
import type { LaidWord } from "./lay-words.ts";
import { GLYPH } from "./metrics.ts";

const INVISIBLE = 3;
/** In ems. */
const CENTRE_RISE = (GLYPH.ascent + GLYPH.descent) / 2 / GLYPH.em;
/** In thousandths of an em. */
const MARK_NUDGE = 20;

/** Instructions that show the words without ink. `transform` leads from the page's own space to the page as displayed. */
export function drawLayer(words: LaidWord[], transform: Matrix, font: GlyphlessFont, fontKey: string): string {
  const toOwnSpace = invert(transform);
  const drawn = words.flatMap((word) => {
    const { text, x, y, dx, dy, length, size } = word;
    const characters = inVisualOrder(text);
    const [along, down] = [-length / 2, CENTRE_RISE * size];
    const placement = multiply([dx, dy, dy, -dx, x + along * dx - down * dy, y + along * dy + down * dx], toOwnSpace);
    const stretch = length / ((characters.length * size * GLYPH.width) / GLYPH.em);
    const setting = [op("Tf", `/${fontKey}`, size), op("Tz", 100 * stretch), op("Tm", ...placement)];
    return [...setting, show(word, characters, font), op("Tj", font.encode([" "]))].join(" ");
  });
  return ["q BT", op("Tr", INVISIBLE), ...drawn, "ET Q\n"].join("\n");
}

function show({ text, dx, dy }: LaidWord, characters: string[], font: GlyphlessFont): string {
  if (RIGHT_TO_LEFT.test(text)) {
    // A mark lies halfway between two letters, so it is moved towards its own, which is on the right.
    const operands = characters.map((each) =>
      /\p{M}/u.test(each) ? `${-MARK_NUDGE} ${font.encode([each])} ${MARK_NUDGE}` : font.encode([each]),
    );
    return op("TJ", `[${operands.join("")}]`);
  }
  const shown = op("Tj", font.encode(characters));
  if (Number(Math.abs(dx * dy).toFixed(4)) === 0) return shown;
  // poppler cuts a leaning word into pieces unless it is given whole.
  return `/Span <</ActualText ${utf16Hex(`\ufeff${text}`)}>> BDC ${shown} EMC`;
}

/** From left to right, as a page draws them and its readers expect them. */
function inVisualOrder(word: string): string[] {
  if (!RIGHT_TO_LEFT.test(word)) return [...word];
  return visualRuns(word, { mirrorsBrackets: false }).flatMap(
    ({ text, isRightToLeft }) =>
      // A letter's marks share a glyph, so that all lie next to it.
      (isRightToLeft ? [...text].reverse().join("") : text).match(/\p{M}+|./gu) ?? [],
  );
}
