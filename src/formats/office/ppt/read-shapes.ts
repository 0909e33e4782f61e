import type { Element } from "../../../model/element.ts";
import { enforceLimit, type Limits } from "../../../model/limits.ts";
import { type GridCell, gridTable } from "../common/grid-table.ts";
import { flatten } from "../common/text-element.ts";
import { readText, type Text } from "./read-text.ts";
import { type PptRecord, RECORD } from "./record.ts";

const OPTION_BYTES = 6;
const TABLE_OPTION = 0x39f;
const LINE_SHAPE = 20;
/** The placeholders for the date, the slide number, the footer and the header. */
const FURNITURE = new Set<number | undefined>([7, 8, 9, 10]);

/** The text of a slide or notes page. `listed` is the text of its placeholders, which the slide list holds. */
export function readShapes(page: PptRecord, listed: Text[], limits: Limits): Text[] {
  const unused = new Set(listed);

  function shapeText(shape: PptRecord): Text[] {
    const records = shape.child(RECORD.textBox)?.children() ?? [];
    const placeholder = shape.child(RECORD.clientData)?.child(RECORD.placeholder)?.body[4];
    const reference = records.find(({ type }) => type === RECORD.textReference);
    const text = reference ? listed[reference.body.readUInt32LE(0)] : readText(records);
    unused.delete(text);
    return text && !FURNITURE.has(placeholder) ? [text] : [];
  }

  function visit(record: PptRecord, depth: number): Text[] {
    enforceLimit(limits, "maxMarkupDepth", depth, "The nesting of shapes");
    if (record.type === RECORD.shape) return shapeText(record);
    if (record.type !== RECORD.group && record.type !== RECORD.drawingShapes) return [];
    const shapes = record.children();
    if (!isTable(shapes[0])) return shapes.flatMap((shape) => visit(shape, depth + 1));
    const cells = shapes.slice(1).flatMap((shape) => toCell(shape, shapeText(shape)[0]?.elements ?? []));
    return [{ isTitle: false, elements: gridTable(cells, limits) }];
  }

  const drawn = page.child(RECORD.drawing)?.children() ?? [];
  return drawn.flatMap((record) => visit(record, 0)).concat([...unused]);
}

/** A table is a group of boxes and lines whose first shape says so. */
function isTable(first: PptRecord | undefined): boolean {
  const options = first?.type === RECORD.shape ? first.child(RECORD.extraOptions) : undefined;
  for (let index = 0; options && index < options.instance; index++) {
    const at = index * OPTION_BYTES;
    if ((options.body.readUInt16LE(at) & 0x3fff) === TABLE_OPTION) return (options.body[at + 2] & 1) === 1;
  }
  return false;
}

function toCell(shape: PptRecord, content: Element[]): GridCell[] {
  const anchor = shape.child(RECORD.childAnchor)?.body;
  if (!anchor || shape.child(RECORD.shapeKind)?.instance === LINE_SHAPE) return [];
  const [left, top, right, bottom] = [0, 4, 8, 12].map((at) => anchor.readInt32LE(at));
  return [{ value: flatten(content), top, left, bottom, right, isHeader: false }];
}
