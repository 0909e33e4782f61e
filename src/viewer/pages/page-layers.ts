import type { ViewerPageLayersQuery } from "../../../schema/generated/client.ts";
import { h } from "../ui/h.ts";
import { place, points, type Rect } from "./place.ts";

type Page = NonNullable<NonNullable<ViewerPageLayersQuery["document"]>["page"]>;
type Word = Rect & { text: string };

const RULER_SIZE = 100;
const ruler = h("canvas").getContext("2d") as CanvasRenderingContext2D;
ruler.font = `${RULER_SIZE}px sans-serif`;

/** What lies over a page's image: the overlays, and invisible words that can be selected. */
export function pageLayers({ words, elements, tables }: Page): HTMLElement[] {
  const cells = (tables ?? []).flatMap((table) => table.cells.flatMap(({ box }) => box ?? []));
  const labelled = (elements ?? []).flatMap(({ kind, box }) =>
    box ? place(h("div", {}, h("small", {}, kind.replace("_", " "))), box) : [],
  );
  return [
    overlay(
      "words",
      (words ?? []).map((word) => place(h("div"), word)),
    ),
    overlay("elements", labelled),
    overlay(
      "cells",
      cells.map((box) => place(h("div"), box)),
    ),
    h(
      "div",
      { className: "layer text" },
      (words ?? []).map((word, index, all) => selectableWord(word, all[index + 1])),
    ),
  ];
}

function overlay(kind: string, boxes: HTMLElement[]): HTMLElement {
  return h("div", { className: `layer overlay ${kind}`, ariaHidden: "true" }, boxes);
}

/** Stretched to the word's box, whatever font the page uses. */
function selectableWord(word: Word, next: Word | undefined): HTMLElement {
  const height = word.bottom - word.top;
  const naturalWidth = (ruler.measureText(word.text).width * height) / RULER_SIZE;
  const endsLine = !next || Math.abs(next.top - word.top) > height / 2;
  const span = h("span", {}, word.text + (endsLine ? "\n" : " "));
  Object.assign(span.style, {
    left: points(word.x0),
    top: points(word.top),
    fontSize: points(height),
    scale: `${(word.x1 - word.x0) / naturalWidth} 1`,
  });
  return span;
}
