import type { Rect } from "../../model/geometry.ts";
import type { PageContent } from "../../model/page-content.ts";
import type { Tags } from "../elements/tags.ts";
import { areaOf } from "../rects.ts";
import { sharedArea } from "./shapes.ts";

/** The alternative text of the tagged figures that are drawn in a box. */
export function describeFigure(box: Rect, { markedShapes }: PageContent, tags: Tags | undefined): string | null {
  const texts = new Set<string>();
  for (const [markId, bounds] of markedShapes ?? []) {
    const text = tags?.get(markId)?.description;
    if (text && sharedArea(box, bounds) > Math.min(areaOf(bounds), areaOf(box)) / 2) texts.add(text);
  }
  return [...texts].join(" ") || null;
}

/** The address of a link that covers most of a figure. */
export function linkOfFigure(box: Rect, { links }: PageContent): string | undefined {
  return links?.find((link) => sharedArea(box, link) > areaOf(box) / 2)?.url;
}
