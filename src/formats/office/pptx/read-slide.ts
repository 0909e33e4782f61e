import type { Block } from "../../../model/tree.ts";
import { cellContent } from "../../../write/cell-content.ts";
import type { Assets } from "../common/figures.ts";
import { type GridCell, gridTable } from "../common/grid-table.ts";
import { furnitureOf } from "../common/pieces.ts";
import type { Slide } from "../common/slide.ts";
import { inReadingOrder, type Shape } from "../common/slide-order.ts";
import type { XmlNode } from "../common/xml-node.ts";
import { chooseAlternative } from "../ooxml/drawing-text.ts";
import { Graphics } from "../ooxml/graphics.ts";
import type { Part } from "../ooxml/part.ts";
import { edgesOf, type Layouts, placeholderOf } from "./layouts.ts";
import { type Authors, readComments } from "./read-comments.ts";
import { readText } from "./read-text.ts";

const SHAPES = new Set(["sp", "pic", "graphicFrame", "cxnSp", "grpSp"]);

interface Presentation {
  layouts: Layouts;
  authors: Authors;
  assets: Assets;
}

export function readSlide(part: Part, { layouts, authors, assets }: Presentation): Slide {
  const graphics = new Graphics(part, assets);
  const title: Block[] = [];
  const footers: Block[] = [];

  function readGraphic(node: XmlNode): Block[] {
    if (node.name === "tbl") return readTable(node, part);
    return graphics.read(node) ?? childrenOf(node).flatMap(readGraphic);
  }

  function readShape(node: XmlNode): Shape {
    const placeholder = placeholderOf(node);
    const type = placeholder?.attr("type");
    const inherited = placeholder && layouts.inherited(part, placeholder);
    const drawn = (node.name === "pic" ? [node] : childrenOf(node).filter(isSetting))
      .flatMap(readGraphic)
      .concat(graphics.end());
    const text = node.name === "grpSp" ? readShapes(node) : readText(node.child("txBody"), part, inherited?.listStyles);
    const edges = edgesOf(node) ?? inherited?.edges;
    if (type === "title" || type === "ctrTitle") title.push(...text);
    else if (type === "ftr" || type === "dt") footers.push(...furnitureOf("footer", text));
    else if (type !== "sldNum") return { edges, blocks: drawn.concat(text) };
    return { edges, blocks: drawn };
  }

  /** A group is read as one shape. */
  function readShapes(group: XmlNode | undefined): Block[] {
    return group
      ? inReadingOrder(
          childrenOf(group)
            .filter(({ name }) => SHAPES.has(name))
            .map(readShape),
        )
      : [];
  }

  const root = part.xml();
  const body = readShapes(root.child("cSld")?.child("spTree")).concat(footers);
  return { title, body, notes: readNotes(part), comments: readComments(part, root, authors) };
}

function isSetting({ name }: XmlNode): boolean {
  return name !== "txBody" && !SHAPES.has(name);
}

function childrenOf(parent: XmlNode): XmlNode[] {
  return parent
    .children()
    .flatMap((node) => (node.name === "AlternateContent" ? chooseAlternative(node).children() : node));
}

function readTable(table: XmlNode, part: Part): Block[] {
  const hasHeader = table.child("tblPr")?.flag("firstRow") ?? false;
  const cells = table.children("tr").flatMap((row, top) =>
    row.children("tc").map(
      (cell, left): GridCell => ({
        ...cellContent(readText(cell.child("txBody"), part)),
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
function readNotes(slide: Part): Block[] {
  return slide.related("notesSlide").flatMap((notes) =>
    notes
      .xml()
      .findAll("sp")
      .filter((shape) => (placeholderOf(shape)?.attr("type") ?? "body") === "body")
      .flatMap((shape) => readText(shape.child("txBody"), notes)),
  );
}
