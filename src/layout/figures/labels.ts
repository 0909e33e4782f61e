import { type Rect, union } from "../../model/geometry.ts";
import { markerOf } from "../elements/list-marker.ts";
import { hasSectionNumber } from "../elements/section-number.ts";
import { LARGER, SMALLER } from "../order/body-size.ts";
import { charCount, endsSentence, lineText } from "../order/line.ts";
import type { Passage } from "../order/passage.ts";
import { areaOf, contains, heightOf, intersects } from "../rects.ts";
import { isNote, isValue } from "../tables/page/text-kinds.ts";
import { type Cluster, gapBetween, isRaster } from "./clusters.ts";
import type { Scene } from "./scene.ts";
import { sharedArea } from "./shapes.ts";

// In the label's ems.
const MAX_GAP = 1.6;
const MAX_SIDE_GAP = 2.5;
const MAX_OVERHANG = 4;
/** Ticks, then the axis's title, then a legend. */
const MAX_RINGS = 3;
/** With so many labels on it, a picture is a chart whose text is set apart. */
const MIN_CHART_LABELS = 3;
const MAX_SIGN_CHARS = 2;
/** Of the page's height. */
const MARGIN = 0.03;

/** Takes from `free` the passages on a figure and, round a drawn one, those that label its axes and parts. */
export function takeLabels(
  cluster: Cluster,
  caption: Passage | undefined,
  all: Cluster[],
  free: Set<Passage>,
  scene: Scene,
): Rect & { labels: Passage[] } {
  const labels: Passage[] = [];
  let box = union(cluster, cluster);
  // The words on a cover's picture are its title and subtitle.
  if (isRaster(cluster) && scene.titles.some((title) => contains(cluster, title, 0))) return { labels, ...box };
  const obstacles = scene.obstacles.filter((other) => !intersects(other, cluster, 1));
  let isOpen = false;
  for (let ring = 0; ring <= MAX_RINGS; ring++) {
    const inner = box;
    const before = labels.length;
    for (const passage of free) {
      const isOn = sharedArea(inner, passage) > areaOf(passage) / 2;
      const isNear = (isOpen && isAround(passage, inner)) || isBetween(passage, inner, caption);
      if (!isOn && !(isNear && readsAsLabel(passage, inner, scene))) continue;
      const distance = gapBetween(passage, cluster);
      if (all.some((other) => other !== cluster && gapBetween(passage, other) < distance)) continue;
      const grown = union(box, passage);
      if (!isOn && obstacles.some((other) => intersects(other, grown, 1))) continue;
      free.delete(passage);
      labels.push(passage);
      box = grown;
    }
    if (ring === 0) isOpen = !isRaster(cluster) || labels.length >= MIN_CHART_LABELS;
    if (!isOpen || (ring > 0 && labels.length === before)) break;
  }
  return { labels, ...box };
}

function isBeside(passage: Rect, box: Rect): boolean {
  return passage.top < box.bottom && passage.bottom > box.top;
}

function isAround(passage: Passage, box: Rect): boolean {
  const [{ size }] = passage.lines;
  const gap = gapBetween(passage, box) / size;
  if (isBeside(passage, box)) return gap < MAX_SIDE_GAP;
  return gap < MAX_GAP && Math.max(box.x0 - passage.x0, passage.x1 - box.x1) < MAX_OVERHANG * size;
}

function isBetween(passage: Rect, box: Rect, caption: Rect | undefined): boolean {
  if (!caption || passage.x0 > box.x1 || passage.x1 < box.x0) return false;
  return passage.top >= box.bottom && passage.bottom <= caption.top;
}

function readsAsLabel(passage: Passage, box: Rect, { bodySize, page }: Scene): boolean {
  const { lines } = passage;
  const [line] = lines;
  if (Math.min(passage.top - page.top, page.bottom - passage.bottom) < MARGIN * heightOf(page)) return false;
  if (passage.isTurned || charCount(lines) <= MAX_SIGN_CHARS || line.words.every(({ text }) => isValue(text)))
    return true;
  const text = lineText(line);
  if (isNote(text) || line.size > LARGER * bodySize) return false;
  if (line.size < SMALLER * bodySize) return true;
  const mayBeHeading = hasSectionNumber(text) || (line.isBold && passage.x0 < box.x0 + line.size);
  // The key before a legend's entry looks like a drawn bullet.
  return !(mayBeHeading && !isBeside(passage, box)) && !endsSentence(lines[lines.length - 1]) && !markerOf(line);
}
