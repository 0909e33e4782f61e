import { readdirSync } from "node:fs";
import { join } from "node:path";
import { createCanvas, GlobalFonts, SvgExportFlag } from "@napi-rs/canvas";
import { LRUCache } from "lru-cache";
import { PDFJS_FOLDER } from "../assets.ts";
import { CLOSE, CUBIC, LINE, MOVE, type Outline, QUADRATIC, transformOutline } from "./outline.ts";

const FOLDER = join(PDFJS_FOLDER, "standard_fonts");

/** By CSS's generic name, the start of the names of pdf.js's own font files. */
const FAMILIES: Record<string, string> = {
  "sans-serif": "LiberationSans",
  serif: "FoxitSerif",
  monospace: "FoxitFixed",
};
const OWN_FAMILIES = [...Object.values(FAMILIES), "FoxitSymbol", "FoxitDingbats"];

/** Families that hold Chinese, Japanese, Korean, Arabic or Hebrew on common systems. */
const WIDE_COVERAGE = /CJK|WenQuanYi|Droid Sans Fallback|Arial Unicode|PingFang|Hiragino Sans$|YaHei$|DejaVu Sans$/;

/** The unit of a PDF's glyph widths. */
const EM = 1000;
const SVG_COMMANDS: Record<string, number> = { M: MOVE, L: LINE, C: CUBIC, Q: QUADRATIC, Z: CLOSE };
const MAX_CACHED_GLYPHS = 10_000;

export interface MissingFont {
  /** One of CSS's generic names. */
  fallbackName?: string;
  bold?: boolean;
  black?: boolean;
  italic?: boolean;
}

interface Letter {
  outline: Outline;
  width: number;
}

const letters = new LRUCache<string, Letter>({ max: MAX_CACHED_GLYPHS });
let laterFamilies: string[] | undefined;

/** A CSS list for a font that a PDF names but does not embed. The machine's fonts supply only what ours lack. */
function substituteFamilies({ fallbackName = "" }: MissingFont): string {
  laterFamilies ??= install();
  return [FAMILIES[fallbackName] ?? OWN_FAMILIES[0], ...laterFamilies].map((family) => `"${family}"`).join(", ");
}

/** In ems, with y upwards, and narrowed to the stated width or centred in it. */
export function substituteOutline(font: MissingFont, character: string, statedWidth: number): Outline {
  const style = `${font.italic ? "italic" : "normal"} ${font.bold || font.black ? "bold" : "normal"}`;
  const key = `${style} ${font.fallbackName} ${character}`;
  const letter = letters.get(key) ?? trace(character, `${style} ${EM}px ${substituteFamilies(font)}`);
  letters.set(key, letter);
  const width = statedWidth > 0 ? statedWidth : letter.width;
  const narrowing = width < letter.width ? width / letter.width : 1;
  return transformOutline(letter.outline, [
    narrowing / EM,
    0,
    0,
    -1 / EM,
    Math.max(0, width - letter.width) / 2 / EM,
    1,
  ]);
}

/** The canvas gives a glyph's outline only as SVG. Its baseline is one em down. */
function trace(character: string, font: string): Letter {
  if (!/^[^\p{Cc}\p{Cs}\s]/u.test(character)) return { outline: [], width: 0 };
  const canvas = createCanvas(2, 2, SvgExportFlag.ConvertTextToPaths);
  const context = canvas.getContext("2d");
  // Even an SVG canvas holds a bitmap of its size. The scale does not reach the numbers in the path.
  context.scale(1 / EM, 1 / EM);
  context.font = font;
  context.fillText(character, 0, EM);
  const path = /\sd="([^"]*)"/.exec(canvas.getContent().toString())?.[1] ?? "";
  const outline = (path.match(/[MLCQZ]|[-\d.e]+/g) ?? []).map((token) => SVG_COMMANDS[token] ?? Number(token));
  return { outline, width: context.measureText(character).width };
}

function install(): string[] {
  const systemFamilies = GlobalFonts.families.map(({ family }) => family);
  for (const file of readdirSync(FOLDER)) {
    const family = OWN_FAMILIES.find((name) => file.startsWith(name));
    if (family) GlobalFonts.registerFromPath(join(FOLDER, file), family);
  }
  return [...OWN_FAMILIES, ...systemFamilies.filter((family) => WIDE_COVERAGE.test(family))];
}
