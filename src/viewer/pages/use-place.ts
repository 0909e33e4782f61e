import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { route, updateRoute } from "../state/route.ts";
import type { ElementRef } from "../ui/hooks.ts";
import type { PageSize, Rect } from "./geometry.ts";

/** Browsers limit how often the URL may change. */
const SETTLE_MS = 120;
/** The current page is the one this far down the window. */
const READING_LINE = 1 / 3;
const MARGIN_PIXELS = 8;

/** Scrolls to a page, or to a box on it. */
export type GoTo = (number: number, box?: Rect) => void;

/** Keeps the URL's `page` and the scroller in step, and the reader's place still when pages change size. */
export function usePlace(ref: ElementRef, pages: PageSize[]): GoTo {
  const { page = 1, zoom } = route.value;
  const shown = useRef(0);
  /** The point at the top of the window, as a share of the way down a sheet, and the one in its middle across. */
  const anchor = useRef({ index: 0, down: 0, across: 0.5 });
  const sheetAt = (index: number): HTMLElement => ref.current?.children[index] as HTMLElement;

  function indexAt(y: number): number {
    let [low, high] = [0, pages.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (sheetAt(middle).offsetTop <= y) low = middle;
      else high = middle - 1;
    }
    return low;
  }
  function remember(): void {
    if (!ref.current) return;
    const { scrollTop, scrollLeft, clientWidth, scrollWidth } = ref.current;
    const index = indexAt(scrollTop + MARGIN_PIXELS + 1);
    const { offsetTop, offsetHeight } = sheetAt(index);
    anchor.current = {
      index,
      down: (scrollTop - offsetTop) / offsetHeight,
      across: (scrollLeft + clientWidth / 2) / scrollWidth,
    };
  }
  function restore(): void {
    if (!ref.current) return;
    const { index, down, across } = anchor.current;
    const { offsetTop, offsetHeight } = sheetAt(index);
    ref.current.scrollTo(
      across * ref.current.scrollWidth - ref.current.clientWidth / 2,
      offsetTop + down * offsetHeight,
    );
  }
  function settle(): void {
    if (!ref.current) return;
    const { scrollTop, clientHeight } = ref.current;
    const { offsetTop, offsetHeight } = sheetAt(shown.current - 1);
    if (offsetTop >= scrollTop && offsetTop + offsetHeight <= scrollTop + clientHeight) return;
    shown.current = indexAt(scrollTop && scrollTop + clientHeight * READING_LINE) + 1;
    if (shown.current !== (route.peek().page ?? 1)) updateRoute({ page: shown.current });
  }

  const goTo: GoTo = (wanted, box) => {
    if (!ref.current) return;
    const number = Math.max(1, Math.min(wanted, pages.length));
    const { offsetTop, offsetLeft, offsetWidth } = sheetAt(number - 1);
    const { clientWidth, clientHeight } = ref.current;
    const scale = offsetWidth / pages[number - 1].width;
    if (box)
      ref.current.scrollTo(
        offsetLeft + box.x0 * scale - clientWidth / 2,
        offsetTop + box.top * scale - clientHeight * READING_LINE,
      );
    else ref.current.scrollTop = offsetTop - MARGIN_PIXELS;
    shown.current = number;
    remember();
    if (number !== (route.peek().page ?? 1)) updateRoute({ page: number });
  };

  useLayoutEffect(() => {
    if (page !== shown.current) goTo(page);
  }, [page]);
  useLayoutEffect(restore, [zoom]);
  useEffect(() => {
    const scroller = ref.current as HTMLElement;
    let timer = 0;
    scroller.onscroll = () => {
      remember();
      clearTimeout(timer);
      timer = window.setTimeout(settle, SETTLE_MS);
    };
    let width = scroller.clientWidth;
    const observer = new ResizeObserver(() => {
      if (scroller.clientWidth !== width) restore();
      width = scroller.clientWidth;
    });
    observer.observe(scroller);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, []);
  return goTo;
}
