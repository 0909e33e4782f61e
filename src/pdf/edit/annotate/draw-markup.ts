import { boundsOf, type Rect, type Rotation } from "../../../model/geometry.ts";
import type { Word } from "../../../model/page-content.ts";
import { covers } from "../../annotations/marked-area.ts";
import { invert, type Matrix, multiply, transformRect } from "../../matrix.ts";
import type { PdfPage } from "../../page.ts";
import { op } from "../objects.ts";
import type { CheckedAnnotation } from "./check-annotations.ts";
import type { Drawn } from "./drawn.ts";

/** As shares of a box's height, measured from the foot of its text. */
const LINE_THICKNESS = 0.07;
const STRIKE_HEIGHT = 0.42;

/** From the foot of a strip to its head. */
type Strip = [from: number, to: number];

const STRIPS: Record<string, Strip[]> = {
  HIGHLIGHT: [[0, 1]],
  UNDERLINE: [[0, LINE_THICKNESS]],
  STRIKEOUT: [[STRIKE_HEIGHT, STRIKE_HEIGHT + LINE_THICKNESS]],
};

/** Without blending a highlight would hide its words, so it runs below and above them. */
const OPAQUE_HIGHLIGHT: Strip[] = [
  [0, LINE_THICKNESS],
  [1 - LINE_THICKNESS, 1],
];

export function drawMarkup(
  { kind, boxes, color }: CheckedAnnotation,
  page: PdfPage,
  words: Word[],
  canBlend: boolean,
): Drawn {
  const toPdf = invert(page.transform);
  const frames = boxes.map((box) => multiply(frameOf(box, directionIn(box, words)), toPdf));
  const isHighlight = kind === "HIGHLIGHT";
  const strips = isHighlight && !canBlend ? OPAQUE_HIGHLIGHT : STRIPS[kind];
  const paths = frames.flatMap((frame) =>
    strips.map(([from, to]) => {
      const { x0, top, x1, bottom } = transformRect([0, from, 1, to], frame);
      return op("re", x0, top, x1 - x0, bottom - top);
    }),
  );
  const { x0, top, x1, bottom } = boundsOf(frames.map((frame) => transformRect([0, 0, 1, 1], frame)));
  return {
    rect: [x0, top, x1, bottom],
    content: [op("rg", ...color), ...paths, "f"].join("\n"),
    // The order in which Acrobat writes the corners, and viewers expect them: the head of the text, then its foot.
    quadPoints: frames.flatMap(([a, b, c, d, e, f]) => [c + e, d + f, a + c + e, b + d + f, e, f, a + e, b + f]),
    blends: isHighlight && canBlend,
  };
}

function directionIn(box: Rect, words: Word[]): Rotation {
  return words.find((word) => covers(box, word))?.rotation ?? 0;
}

/** Takes the unit square to a box, with x running along its text and y from the foot of the text to its head. */
function frameOf({ x0, top, x1, bottom }: Rect, direction: Rotation): Matrix {
  const [width, height] = [x1 - x0, bottom - top];
  const frames: Record<Rotation, Matrix> = {
    0: [width, 0, 0, -height, x0, bottom],
    90: [0, height, width, 0, x0, top],
    180: [-width, 0, 0, height, x1, top],
    270: [0, -height, -width, 0, x1, bottom],
  };
  return frames[direction];
}
