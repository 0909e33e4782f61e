import type { PageGeometry, Rotation } from "../model/geometry.ts";
import { IDENTITY, type Matrix, multiply, transformRect } from "./matrix.ts";
import { Dict, type XRef } from "./pdfjs/core.ts";
import { asArray, asDict, asNumber, asNumbers } from "./values.ts";

export interface PdfPage {
  number: number;
  dict: Dict;
  geometry: PageGeometry;
  /** From the PDF's own space to the page as displayed. */
  transform: Matrix;
}

const LETTER = [0, 0, 612, 792];

/** Each also turns the y axis downwards. */
const TURNS: Record<Rotation, Matrix> = {
  0: [1, 0, 0, -1, 0, 0],
  90: [0, 1, 1, 0, 0, 0],
  180: [-1, 0, 0, 1, 0, 0],
  270: [0, -1, -1, 0, 0, 0],
};

/** Follows pdf.js's choices for faulty boxes, so that words line up with the render. */
export function describePage(dict: Dict, number: number): PdfPage {
  const lineage = lineageOf(dict);
  const rotation = rotationOf(asNumber(inherited(lineage, "Rotate")) ?? 0);
  const userUnit = asNumber(dict.get("UserUnit")) ?? 0;
  const scale = userUnit > 0 ? userUnit : 1;
  const turn = multiply(TURNS[rotation], [scale, 0, 0, scale, 0, 0]);
  const { x0, top, x1, bottom } = transformRect(visibleBox(lineage), turn);
  const transform = multiply(turn, [1, 0, 0, 1, -x0, -top]);
  return { number, dict, geometry: { width: x1 - x0, height: bottom - top, rotation }, transform };
}

export function resourcesOf(page: PdfPage, xref: XRef): Dict {
  const dictArray = lineageOf(page.dict).flatMap((node) => asDict(node.get("Resources")) ?? []);
  return dictArray.length === 1 ? dictArray[0] : Dict.merge({ xref, dictArray });
}

export function annotationsOf(page: PdfPage): Dict[] {
  return asArray(page.dict.getArray("Annots")).filter((annotation) => annotation instanceof Dict);
}

export function inheritedBy(page: PdfPage, key: string): unknown {
  return inherited(lineageOf(page.dict), key);
}

/** A page or a form field, then the nodes that it inherits from. */
export function lineageOf(page: Dict): Dict[] {
  const lineage = new Set<Dict>();
  for (let node: unknown = page; node instanceof Dict && !lineage.has(node); node = node.get("Parent")) {
    lineage.add(node);
  }
  return [...lineage];
}

export function inherited(lineage: Dict[], key: string): unknown {
  return lineage.find((node) => node.has(key))?.getArray(key);
}

function rotationOf(degrees: number): Rotation {
  return degrees % 90 === 0 ? ((((degrees % 360) + 360) % 360) as Rotation) : 0;
}

function visibleBox(lineage: Dict[]): number[] {
  const media = boxOf(inherited(lineage, "MediaBox")) ?? LETTER;
  const crop = boxOf(inherited(lineage, "CropBox")) ?? media;
  const shared = media.map((edge, side) => (side < 2 ? Math.max(edge, crop[side]) : Math.min(edge, crop[side])));
  return hasArea(shared) ? shared : media;
}

function boxOf(value: unknown): number[] | undefined {
  const corners = asNumbers(value, 4);
  if (!corners) return undefined;
  const { x0, top, x1, bottom } = transformRect(corners, IDENTITY);
  const box = [x0, top, x1, bottom];
  return hasArea(box) ? box : undefined;
}

function hasArea(box: number[]): boolean {
  return box[2] > box[0] && box[3] > box[1];
}
