import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { PageSize, Rect } from "../geometry.ts";
import { blocksOf, type Line, type Word } from "./lines.ts";

/** CSS pixels for each point. The layer is laid out large, clear of any minimum font size, and then scaled. */
const UNIT = 4;
const RULER_SIZE = 100;
/** Scripts whose letters cannot be spaced apart. */
const JOINED = /[\p{Script=Arabic}\p{Script=Syriac}\p{M}]/u;

const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
ruler.font = `${RULER_SIZE}px sans-serif`;
ruler.fontKerning = "none";
// Any spacing turns ligatures off, as it does in the layer.
ruler.letterSpacing = "0.001px";

interface TextLayerProps {
  page: PageSize;
  /** The sheet's, in CSS pixels. */
  width: number;
  text: string;
  words: Word[];
}

/** Invisible text over a page's image. A line's words flow inline, so that the browser's Find matches phrases. */
export function TextLayer({ page, width, text, words }: TextLayerProps): VNode {
  const blocks = useMemo(
    () => blocksOf(text, words).map((lines) => <div key={lines}>{lines.map(lineOf)}</div>),
    [words],
  );
  return (
    <div class="text" style={{ scale: String(width / page.width / UNIT) }}>
      {blocks}
    </div>
  );
}

function lineOf(line: Line): VNode {
  const { x0, top, x1, bottom, turn, isRightToLeft } = line;
  const [length, size] = turn ? [bottom - top, x1 - x0] : [x1 - x0, bottom - top];
  const style = {
    left: pixels(turn === 90 ? x1 : x0),
    top: pixels(turn === 270 ? bottom : top),
    width: pixels(length),
    height: pixels(size),
    fontSize: pixels(size),
    rotate: `${turn}deg`,
  };
  let reached = 0;
  const pieces = line.words.map((word) => {
    const [start, end] = extentAlong(line, word);
    // In a line of both directions, a word may lie before the one that it follows.
    const gap = word.space ? Math.max(start - reached, 0) : 0;
    const skip = start - reached - gap;
    reached = end;
    return [word.space && fitted(" ", gap, size, 0), fitted(word.text, end - start, size, skip)];
  });
  return (
    <div class="line" dir={isRightToLeft ? "rtl" : "ltr"} style={style}>
      {pieces}
      {line.ending[0]}
      <span hidden>{line.ending.slice(1)}</span>
    </div>
  );
}

/** Where a word starts and ends, counted from where its line starts. */
function extentAlong(line: Line, { x0, top, x1, bottom }: Rect): [number, number] {
  if (line.turn === 90) return [top - line.top, bottom - line.top];
  if (line.turn === 270) return [line.bottom - bottom, line.bottom - top];
  return line.isRightToLeft ? [line.x1 - x1, line.x1 - x0] : [x0 - line.x0, x1 - line.x0];
}

/** Stretched to its length on the page, whatever font the page uses. */
function fitted(text: string, length: number, size: number, skip: number): VNode {
  const natural = (ruler.measureText(text).width * size) / RULER_SIZE;
  const stretch = JOINED.test(text)
    ? { fontSize: pixels((size * length) / natural) }
    : { letterSpacing: pixels((length - natural) / [...text].length) };
  return <span style={{ ...stretch, marginInlineStart: skip ? pixels(skip) : undefined }}>{text}</span>;
}

function pixels(points: number): string {
  return `${points * UNIT}px`;
}
