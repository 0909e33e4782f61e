import type { Block } from "../../../model/tree.ts";
import type { Edges } from "../common/grid-table.ts";
import { joinPieces } from "../common/pieces.ts";
import type { Slide } from "../common/slide.ts";
import { enclosingEdges, inReadingOrder, type Shape } from "../common/slide-order.ts";
import type { XmlNode } from "../common/xml-node.ts";
import type { Content } from "./content.ts";

const NOT_BODY = new Set<string | undefined>(["title", "page-number", "date-time", "header", "footer"]);
const POINTS_PER_UNIT: Record<string, number> = { in: 72, cm: 72 / 2.54, mm: 72 / 25.4, pc: 12, px: 0.75 };

export function readSlide(page: XmlNode, content: Content): Slide {
  function readShapes(parent: XmlNode | undefined): Shape[] {
    const shapes = (parent?.children() ?? []).filter((shape) => !NOT_BODY.has(shape.attr("class")));
    return shapes.map((shape) => {
      if (shape.name !== "g") return { edges: edgesOf(shape), blocks: joinPieces(content.read(shape)) };
      const members = readShapes(shape);
      return { edges: enclosingEdges(members), blocks: inReadingOrder(members) };
    });
  }
  const titles = page.children().filter((shape) => shape.attr("class") === "title");
  const title: Block[] = titles.flatMap((shape) => content.readChildren(shape));
  const [body, notes] = [page, page.child("notes")].map((parent) => inReadingOrder(readShapes(parent)));
  return { title, body, notes, comments: content.takeComments() };
}

/** A turned shape has its corner in its transform. */
function edgesOf(shape: XmlNode): Edges | undefined {
  const [, movedX, movedY] = /translate ?\((\S+) (\S+)\)/.exec(shape.attr("transform") ?? "") ?? [];
  const lengths = [shape.attr("x") ?? movedX, shape.attr("y") ?? movedY, shape.attr("width"), shape.attr("height")];
  const [left, top, width, height] = lengths.map(
    (length = "") => Number.parseFloat(length) * (POINTS_PER_UNIT[length.slice(-2)] ?? 1),
  );
  return Number.isNaN(left + top) ? undefined : { top, left, bottom: top + (height || 0), right: left + (width || 0) };
}
