import { textRun } from "../../../model/inlines.ts";
import type { Block, Script, TextRun } from "../../../model/tree.ts";
import { type ParagraphContent, paragraphPieces } from "../common/paragraph-role.ts";
import { joinPieces } from "../common/pieces.ts";
import { symbolText } from "../common/symbol-font.ts";
import type { XmlNode } from "../common/xml-node.ts";
import { readEquations } from "./equation.ts";
import type { Part } from "./part.ts";

const PRIVATE_SYMBOLS = /[\uf020-\uf0ff]+/g;

/** Of content written twice, for newer and older programs, the newer. */
export function chooseAlternative(alternatives: XmlNode): XmlNode {
  return alternatives.child("Choice") ?? alternatives.child("Fallback") ?? alternatives;
}

/** Characters that XML cannot hold are written `_x000D_`. */
export function unescapeText(text: string): string {
  if (!text.includes("_x")) return text;
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

export function scriptOfOffset(offset: number): Script | undefined {
  if (offset === 0) return undefined;
  return offset > 0 ? "SUPER" : "SUB";
}

/** The content of a DrawingML paragraph, as in slides, charts and shapes. */
export function drawingInlines(paragraph: XmlNode, part: Part): ParagraphContent["inlines"] {
  return paragraph.children().flatMap((node) => {
    if (node.name === "AlternateContent") return drawingInlines(chooseAlternative(node), part);
    if (node.name === "br") return textRun("\n");
    if (node.name === "m") return node.children().flatMap(readEquations);
    return node.name === "r" || node.name === "fld" ? drawingRun(node, part) : [];
  });
}

function drawingRun(run: XmlNode, part: Part): TextRun {
  const style = run.child("rPr");
  const typed = unescapeText(run.child("t")?.text() ?? "").replaceAll("\v", "\n");
  if (!style) return textRun(typed);
  const symbols = style.child("sym")?.attr("typeface");
  const text = symbols ? typed.replace(PRIVATE_SYMBOLS, (signs) => symbolText(symbols, signs)) : typed;
  return textRun(symbolText(style.child("latin")?.attr("typeface"), text), {
    bold: style.flag("b"),
    italic: style.flag("i"),
    struck: (style.attr("strike") ?? "noStrike") !== "noStrike",
    script: scriptOfOffset(style.number("baseline") ?? 0),
    url: part.link(style.child("hlinkClick")?.attr(":id")),
  });
}

export function drawingParagraphs(container: XmlNode, part: Part): Block[] {
  const contents = container.findAll("p").map((node) => ({ inlines: drawingInlines(node, part), anchored: [] }));
  return joinPieces(contents.flatMap((content) => paragraphPieces(undefined, undefined, content)));
}
