import type { Block } from "../../../model/tree.ts";
import { BULLET_LEVEL, ListCounter, type ListLevel } from "../common/list-counter.ts";
import { paragraphPieces } from "../common/paragraph-role.ts";
import { joinPieces } from "../common/pieces.ts";
import type { XmlNode } from "../common/xml-node.ts";
import { drawingInlines } from "../ooxml/drawing-text.ts";
import type { Part } from "../ooxml/part.ts";

const BULLET_SETTINGS = new Set(["buNone", "buChar", "buBlip", "buAutoNum"]);
/** By how the name of a scheme starts. */
const NUMBER_STYLES = Object.entries({
  alphaLc: "lowerLetter",
  alphaUc: "upperLetter",
  romanLc: "lowerRoman",
  romanUc: "upperRoman",
  circleNum: "decimalEnclosedCircle",
  ea1: "chineseCounting",
  thaiAlpha: "thaiLetters",
  thaiNum: "thaiNumbers",
  hindiNum: "hindiNumbers",
  hebrew2: "hebrew2",
});

/** The paragraphs and lists of a shape or cell. `inherited` are the list styles of its layout and master. */
export function readText(text: XmlNode | undefined, part: Part, inherited: (XmlNode | undefined)[] = []): Block[] {
  const listStyles = [text?.child("lstStyle"), ...inherited];
  const levels: ListLevel[] = [];
  let counter = new ListCounter();
  const pieces = (text?.children("p") ?? []).flatMap((paragraph) => {
    const inlines = drawingInlines(paragraph, part);
    if (!inlines.some((inline) => inline.kind !== "text" || inline.text.trim())) return [];
    const depth = paragraph.child("pPr")?.number("lvl") ?? 0;
    const level = listLevel(
      [paragraph.child("pPr"), ...listStyles.map((style) => style?.child(`lvl${depth + 1}pPr`))],
      depth,
    );
    if (depth === 0 && (level?.style !== levels[0]?.style || level?.start !== levels[0]?.start))
      counter = new ListCounter();
    levels[depth] = level ?? BULLET_LEVEL;
    return paragraphPieces(undefined, level && counter.next(levels, depth), { inlines, anchored: [] });
  });
  return joinPieces(pieces);
}

/** The nearest setting decides. */
function listLevel(properties: (XmlNode | undefined)[], depth: number): ListLevel | undefined {
  const bullet = properties.flatMap((node) => node?.children() ?? []).find(({ name }) => BULLET_SETTINGS.has(name));
  if (!bullet || bullet.name === "buNone") return undefined;
  if (bullet.name !== "buAutoNum") return BULLET_LEVEL;
  const scheme = bullet.attr("type") ?? "";
  const ending = scheme.includes("Paren") ? ")" : ".";
  return {
    style: NUMBER_STYLES.find(([start]) => scheme.startsWith(start))?.[1] ?? "decimal",
    start: bullet.number("startAt") ?? 1,
    template: `${scheme.endsWith("ParenBoth") ? "(" : ""}%${depth + 1}${scheme.endsWith("Plain") ? "" : ending}`,
  };
}
