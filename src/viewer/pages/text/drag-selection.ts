import { around, distance, least, type Point, rectOf } from "../geometry.ts";

type Caret = [node: Node, offset: number];

/** A pointer that is this part of a line's height above or below it means all of the line. */
const PAST_LINE = 0.25;
/** How much of the pointer's distance past the edge is scrolled in each frame. */
const SCROLL_RATE = 0.3;

/**
 * Selects from a press until its release, up to the text that is nearest to the pointer. Left to itself, a browser
 * jumps to the start of the page whenever the pointer is between positioned lines.
 */
export function dragSelection(press: MouseEvent, scroller: HTMLElement): void {
  const selection = getSelection();
  const isOnText = (press.target as Element).matches(".sheet, .sheet :not(button)");
  const start = isOnText && press.button === 0 && press.detail === 1 && caretAt(press, scroller);
  if (!start || !selection) return;
  press.preventDefault();
  scroller.focus({ preventScroll: true });
  if (press.shiftKey && selection.rangeCount > 0) selection.extend(...start);
  else selection.collapse(...start);

  const drag = new AbortController();
  const { signal } = drag;
  let pointer: Point = press;
  const extend = (): void => {
    const caret = caretAt(pointer, scroller);
    if (caret && selection.rangeCount > 0) selection.extend(...caret);
  };
  const move = (event: MouseEvent): void => {
    pointer = event;
    extend();
  };
  const scrollPastEdge = (): void => {
    if (signal.aborted) return;
    const { top, bottom } = scroller.getBoundingClientRect();
    // The window's own edge may be the scroller's, so the last few pixels count as past it.
    const past = Math.min(pointer.y - top, 0) + Math.max(pointer.y - bottom + 16, 0);
    if (pointer !== press) scroller.scrollBy(0, past * SCROLL_RATE);
    requestAnimationFrame(scrollPastEdge);
  };
  addEventListener("mousemove", move, { signal });
  addEventListener("mouseup", () => drag.abort(), { signal });
  scroller.addEventListener("scroll", extend, { signal });
  scrollPastEdge();
}

function caretAt(point: Point, scroller: HTMLElement): Caret | undefined {
  const boxOf = (part: Element | Range) => rectOf(part.getBoundingClientRect());
  const away = (part: Element | Range): number => distance(point, boxOf(part));
  // The block comes first, so that the space after a paragraph's short last line belongs to that line.
  const sheet = least(scroller.querySelectorAll(".sheet:has(.line)"), away);
  const block = least(sheet?.querySelectorAll(".text > div") ?? [], ({ children }) =>
    distance(point, around([...children].map(boxOf))),
  );
  const lines = [...(block?.children ?? [])] as HTMLElement[];
  const isTurned = (line: HTMLElement): boolean => line.style.rotate !== "0deg";
  const line = least(lines, (each) => {
    const box = boxOf(each);
    return distance(isTurned(each) ? { x: point.x, y: box.top } : { x: box.x0, y: point.y }, box) + away(each) / 1000;
  });
  if (!line) return undefined;

  const spans = [...line.querySelectorAll("span:not([hidden])")];
  const { top, bottom } = boxOf(line);
  const margin = isTurned(line) ? 0 : (bottom - top) * PAST_LINE;
  const [isBefore, isAfter] = margin ? [point.y < top - margin, point.y > bottom + margin] : [false, false];
  const text = (isBefore ? spans[0] : isAfter ? spans.at(-1) : least(spans, away))?.firstChild;
  if (!(text instanceof Text)) return undefined;
  if (isBefore || isAfter) return [text, isBefore ? 0 : text.length];

  const offsets = [...new Intl.Segmenter().segment(text.data)].map(({ index }) => index);
  const caret = new Range();
  const offset = least([...offsets, text.length], (each) => {
    caret.setStart(text, each);
    caret.collapse(true);
    return away(caret);
  });
  return [text, offset ?? 0];
}
