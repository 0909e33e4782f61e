import type { Element, TextRun } from "../../../model/element.ts";
import { raise } from "../../../model/raise.ts";
import { PARAGRAPH, textElement } from "../common/text-element.ts";
import type { XmlNode } from "../common/xml-node.ts";
import { mathText } from "./math-text.ts";
import type { Part } from "./part.ts";

/** Of content written twice, for newer and older programs, the newer. */
export function chooseAlternative(alternatives: XmlNode): XmlNode {
  return alternatives.child("Choice") ?? alternatives.child("Fallback") ?? alternatives;
}

/** The runs of a DrawingML paragraph, as in slides, charts and shapes. */
export function drawingRuns(paragraph: XmlNode, part: Part): TextRun[] {
  return paragraph.children().flatMap((node): TextRun[] => {
    if (node.name === "AlternateContent") return drawingRuns(chooseAlternative(node), part);
    if (node.name === "br") return [{ text: "\n" }];
    if (node.name === "m") return [{ text: mathText(node) }];
    const style = node.child("rPr");
    const href = part.link(style?.child("hlinkClick")?.attr(":id"));
    const text = node.child("t")?.text() ?? "";
    const isRaised = (style?.number("baseline") ?? 0) > 0;
    return [{ text: isRaised ? raise(text) : text, bold: style?.flag("b"), italic: style?.flag("i"), href }];
  });
}

export function drawingParagraphs(container: XmlNode, part: Part): Element[] {
  return container.findAll("p").flatMap((paragraph) => textElement(PARAGRAPH, drawingRuns(paragraph, part)));
}
