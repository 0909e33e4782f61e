import type { NewAnnotation } from "../../../model/annotation.ts";
import { cutToPage } from "../../../model/cut-to-page.ts";
import type { Rect } from "../../../model/geometry.ts";
import { QuireError } from "../../../model/problem.ts";
import type { PdfDocument } from "../../document.ts";

const DEFAULT_COLORS = { NOTE: "#ffd400", HIGHLIGHT: "#ffd400", UNDERLINE: "#e5222b", STRIKEOUT: "#e5222b" };

export interface CheckedAnnotation extends Pick<NewAnnotation, "text" | "author"> {
  kind: keyof typeof DEFAULT_COLORS;
  /** Cut to the page. */
  boxes: Rect[];
  /** Red, green and blue, from 0 to 1. */
  color: number[];
}

/** By page number. One bad annotation refuses them all. */
export function checkAnnotations(
  annotations: NewAnnotation[],
  document: PdfDocument,
): Map<number, CheckedAnnotation[]> {
  if (annotations.length === 0) throw new QuireError("BAD_INPUT", "`annotations` is empty: give at least one.");
  const { count } = document.pageTree;
  const byPage = new Map<number, CheckedAnnotation[]>();
  for (const [index, { kind, pageNumber, boxes, text, author, color }] of annotations.entries()) {
    const refuse = (cause: string): QuireError => new QuireError("BAD_INPUT", `Annotation ${index + 1}: ${cause}.`);
    if (!canAdd(kind)) throw refuse(`a ${kind} cannot be added, only ${Object.keys(DEFAULT_COLORS).join(", ")}`);
    if (!Number.isInteger(pageNumber) || pageNumber < 1 || pageNumber > count) {
      throw refuse(`there is no page ${pageNumber}; the last is ${count}`);
    }
    if (boxes.length === 0) throw refuse("`boxes` is empty");
    const rgb = parseColor(color ?? DEFAULT_COLORS[kind]);
    if (!rgb) throw refuse(`\`color\` must be like "#ffd400", not ${JSON.stringify(color)}`);
    const { geometry } = document.page(pageNumber);
    const onPage = byPage.get(pageNumber) ?? [];
    onPage.push({
      kind,
      text,
      author,
      color: rgb,
      boxes: boxes.map((box) => cutToPage(box, geometry, `Annotation ${index + 1}: a box`)),
    });
    byPage.set(pageNumber, onPage);
  }
  return byPage;
}

function canAdd(kind: string): kind is CheckedAnnotation["kind"] {
  return Object.hasOwn(DEFAULT_COLORS, kind);
}

function parseColor(color: string): number[] | undefined {
  if (!/^#(?:[\da-f]{3}){1,2}$/i.test(color)) return undefined;
  const digits = color.length === 4 ? color.slice(1).replace(/./g, "$&$&") : color.slice(1);
  return [...Buffer.from(digits, "hex")].map((byte) => byte / 255);
}
