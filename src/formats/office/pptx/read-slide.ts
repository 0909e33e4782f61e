import type { Element } from "../../../model/element.ts";
import { type GridCell, gridTable } from "../common/grid-table.ts";
import { BULLET_LEVEL, ListCounter, type ListLevel, type NumberStyle } from "../common/list-counter.ts";
import { paragraphElement } from "../common/paragraph-role.ts";
import { pictureDescription } from "../common/picture-description.ts";
import type { Slide } from "../common/slide-elements.ts";
import { asKind, flatten, PARAGRAPH, plainElement } from "../common/text-element.ts";
import type { XmlNode } from "../common/xml-node.ts";
import { chooseAlternative, drawingParagraphs, drawingRuns } from "../ooxml/drawing-text.ts";
import { graphicElements } from "../ooxml/graphic-elements.ts";
import type { Part } from "../ooxml/part.ts";
import { type Layouts, placeholderOf } from "./layouts.ts";

const BULLET_SETTINGS = new Set(["buNone", "buChar", "buBlip", "buAutoNum"]);
const NUMBER_STYLES: Record<string, NumberStyle> = { alphaLc: "a", alphaUc: "A", romanLc: "i", romanUc: "I" };

/** Shapes come in the slide's own reading order, which is the order of its selection pane. */
export function readSlide(part: Part, layouts: Layouts): Slide {
  const title: Element[][] = [];
  const body: Element[][] = [];
  function visit(node: XmlNode): void {
    if (node.name === "sp") {
      const placeholder = placeholderOf(node);
      const type = placeholder?.attr("type");
      const elements = readText(node.child("txBody"), part, placeholder ? layouts.listStyles(part, placeholder) : []);
      if (type === "title" || type === "ctrTitle") title.push(elements);
      else if (type === "ftr" || type === "dt") body.push(asKind("PAGE_FOOTER", elements));
      else if (type !== "sldNum") body.push(elements);
    } else if (node.name === "tbl") body.push(readTable(node, part));
    else if (node.name === "cNvPr") body.push(pictureDescription(node.attr("descr")));
    else if (node.name === "chart" || node.name === "relIds") body.push(graphicElements(node, part));
    else (node.name === "AlternateContent" ? chooseAlternative(node) : node).children().forEach(visit);
  }
  visit(part.xml());
  return { title: title.flat(), body: body.flat(), notes: readNotes(part).concat(readComments(part)) };
}

function readText(text: XmlNode | undefined, part: Part, inherited: (XmlNode | undefined)[]): Element[] {
  const listStyles = [text?.child("lstStyle"), ...inherited];
  const levels: ListLevel[] = [];
  let counter = new ListCounter();
  return (text?.children("p") ?? []).flatMap((paragraph) => {
    const runs = drawingRuns(paragraph, part);
    if (!runs.some((run) => run.text.trim())) return [];
    const depth = paragraph.child("pPr")?.number("lvl") ?? 0;
    const level = listLevel(
      [paragraph.child("pPr"), ...listStyles.map((style) => style?.child(`lvl${depth + 1}pPr`))],
      depth,
    );
    if (depth === 0 && (level?.style !== levels[0]?.style || level?.start !== levels[0]?.start))
      counter = new ListCounter();
    levels[depth] = level ?? BULLET_LEVEL;
    return paragraphElement(undefined, level && counter.next(levels, depth), runs);
  });
}

/** The nearest setting decides. */
function listLevel(properties: (XmlNode | undefined)[], depth: number): ListLevel | undefined {
  const bullet = properties.flatMap((node) => node?.children() ?? []).find(({ name }) => BULLET_SETTINGS.has(name));
  if (!bullet || bullet.name === "buNone") return undefined;
  if (bullet.name !== "buAutoNum") return BULLET_LEVEL;
  const scheme = bullet.attr("type") ?? "";
  return {
    style: NUMBER_STYLES[scheme.slice(0, "alphaLc".length)] ?? "1",
    start: bullet.number("startAt") ?? 1,
    template: `${scheme.endsWith("ParenBoth") ? "(" : ""}%${depth + 1}${scheme.includes("Paren") ? ")" : "."}`,
  };
}

function readTable(table: XmlNode, part: Part): Element[] {
  const hasHeader = table.child("tblPr")?.flag("firstRow") ?? false;
  const cells = table.children("tr").flatMap((row, top) =>
    row.children("tc").map(
      (cell, left): GridCell => ({
        value: flatten(readText(cell.child("txBody"), part, [])),
        top,
        left,
        bottom: top + (cell.number("rowSpan") ?? 1),
        right: left + (cell.number("gridSpan") ?? 1),
        isHeader: hasHeader && top === 0,
      }),
    ),
  );
  return gridTable(cells, part.pack.limits);
}

/** A notes page also repeats the slide's picture, number, header and footer. */
function readNotes(slide: Part): Element[] {
  return slide.related("notesSlide").flatMap((notes) =>
    notes
      .xml()
      .findAll("sp")
      .filter((shape) => (placeholderOf(shape)?.attr("type") ?? "body") === "body")
      .flatMap((shape) => drawingParagraphs(shape, notes)),
  );
}

function readComments(slide: Part): Element[] {
  return slide.related("comments").flatMap((comments) => {
    const root = comments.xml();
    const plain = root.findAll("text").flatMap((node) => plainElement(PARAGRAPH, node.text()));
    return plain.concat(drawingParagraphs(root, comments));
  });
}
