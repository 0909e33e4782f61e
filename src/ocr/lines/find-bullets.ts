import { areaOf, heightOf, widthOf } from "../../layout/rects.ts";
import type { Blot } from "../image/find-blots.ts";
import type { TextLine } from "./text-line.ts";

/** In heights of the line's letters. */
const SIZE = { min: 0.22, max: 0.65 };
const GAP = { min: 0.3, max: 4 };
const MIDDLE = { min: 0.2, max: 0.7 };
/** A disc fills 0.79 of its box. */
const MIN_FILL = 0.68;

/** The solid dot before each line that has one, which Tesseract would read as a letter. A lone one is a speck. */
export function findBullets(lines: TextLine[], marks: Blot[]): Map<TextLine, Blot> {
  const dots = marks.filter(
    (mark) =>
      mark.pixelCount >= MIN_FILL * areaOf(mark) && Math.abs(widthOf(mark) - heightOf(mark)) <= heightOf(mark) / 4,
  );
  const pairs = lines.flatMap((line) => {
    const dot = dots.find((mark) => standsBefore(mark, line));
    return dot ? [[line, dot] as const] : [];
  });
  const isInList = (dot: Blot): boolean =>
    pairs.some(
      ([, other]) => other !== dot && Math.abs(other.x0 - dot.x0) + Math.abs(other.x1 - dot.x1) <= widthOf(dot) / 2,
    );
  return new Map(pairs.filter(([, dot]) => isInList(dot)));
}

function standsBefore(dot: Blot, { x0, baseline, rise }: TextLine): boolean {
  const isWithin = (pixels: number, { min, max }: typeof SIZE): boolean => pixels >= min * rise && pixels <= max * rise;
  return (
    isWithin(x0 - dot.x1, GAP) &&
    isWithin(baseline - (dot.top + dot.bottom) / 2, MIDDLE) &&
    isWithin(heightOf(dot), SIZE)
  );
}
