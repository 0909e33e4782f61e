import { readdirSync } from "node:fs";
import { join } from "node:path";
import { GlobalFonts } from "@napi-rs/canvas";
import { PDFJS_FOLDER } from "../assets.ts";

const FOLDER = join(PDFJS_FOLDER, "standard_fonts");

/** By CSS's generic name, the start of the names of pdf.js's own font files. */
const FAMILIES: Record<string, string> = {
  serif: "FoxitSerif",
  "sans-serif": "LiberationSans",
  monospace: "FoxitFixed",
};
const SYMBOL_FAMILIES = ["FoxitSymbol", "FoxitDingbats"];

let installedFamilies: string[] | undefined;

/** A CSS list for a font that a PDF names but does not embed. The machine's fonts supply only what ours lack. */
export function fallbackFamilies(generic = "sans-serif"): string {
  installedFamilies ??= install();
  const first = FAMILIES[generic] ?? FAMILIES["sans-serif"];
  return [first, ...installedFamilies].map((family) => `"${family}"`).join(", ");
}

function install(): string[] {
  const ownFamilies = [...Object.values(FAMILIES), ...SYMBOL_FAMILIES];
  const systemFamilies = GlobalFonts.families.map(({ family }) => family);
  for (const file of readdirSync(FOLDER)) {
    const family = ownFamilies.find((name) => file.startsWith(name));
    if (family) GlobalFonts.registerFromPath(join(FOLDER, file), family);
  }
  return [...ownFamilies, ...systemFamilies.filter((family) => WIDE_COVERAGE.test(family))];
}

/** Families that hold Chinese, Japanese, Korean, Arabic or Hebrew on common systems. */
const WIDE_COVERAGE = /CJK|WenQuanYi|Droid Sans Fallback|Arial Unicode|PingFang|Hiragino Sans$|YaHei$|DejaVu Sans$/;
