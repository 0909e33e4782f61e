import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

export type ElementRef<Kind = HTMLElement> = RefObject<Kind | null>;

/** Aborted when the component goes. */
export function useLifetime(): AbortSignal {
  const [controller] = useState(() => new AbortController());
  useLayoutEffect(() => () => controller.abort(), []);
  return controller.signal;
}

export function useTitle(title: string | null | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} – Quire` : "Quire";
  }, [title]);
}

/** Gives a scrolling element the keyboard, so that PageDown works at once, unless the user is typing elsewhere. */
export function useFocus<Kind extends HTMLElement>(): ElementRef<Kind> {
  const ref = useRef<Kind>(null);
  useLayoutEffect(() => {
    if (!document.activeElement?.matches("input")) ref.current?.focus({ preventScroll: true });
  }, []);
  return ref;
}

/** True while the element is within `margin` of showing in the `.scroller` around it. */
export function useIsNear(ref: ElementRef, margin: string): boolean {
  const [isNear, setIsNear] = useState(false);
  useEffect(() => {
    if (!ref.current) return undefined;
    const options = { root: ref.current.closest(".scroller"), rootMargin: margin };
    const observer = new IntersectionObserver(
      (entries) => setIsNear(entries[entries.length - 1].isIntersecting),
      options,
    );
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return isNear;
}

/** In CSS pixels, and 0 until it is known. */
export function useWidth(ref: ElementRef): number {
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return width;
}

/** Keeps a list's current item in sight. */
export function useCurrentInSight<Kind extends HTMLElement>(current: unknown): ElementRef<Kind> {
  const ref = useRef<Kind>(null);
  useEffect(() => {
    ref.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [current]);
  return ref;
}
