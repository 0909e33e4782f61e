import { type Rect, union } from "../../model/geometry.ts";
import { markerOf } from "../elements/list-marker.ts";
import { hasSectionNumber } from "../elements/section-number.ts";
import { LARGER, SMALLER } from "../order/body-size.ts";
import { endsSentence, lineText } from "../order/line.ts";
import type { Passage } from "../order/passage.ts";
import { isNote, isValue } from "../tables/page/text-kinds.ts";
import { areaOf, heightOf, intersects } from "../tables/rects.ts";
import { type Cluster, gapBetween } from "./clusters.ts";
import { isRaster } from "./judge.ts";
import type { Scene } from "./scene.ts";
import { sharedArea } from "./shapes.ts";

// In the label's ems.
const MAX_GAP = 1.6;
const MAX_SIDE_GAP = 2.5;
const MAX_OVERHANG = 4;
/** Ticks, then the axis's title, then a legend. */
const MAX_RINGS = 3;
/** Of the page's height. */
const MARGIN = 0.07;

/** Takes from `free` the passages on a figure and, round a drawn one, those that label its axes and parts. */
export function takeLabels(
  cluster: Cluster,
  all: Cluster[],
  free: Set<Passage>,
  scene: Scene,
): Rect & { labels: Passage[] } {
  const labels: Passage[] = [];
  let box = union(cluster, cluster);
  const obstacles = [...scene.prose, ...scene.captions, ...scene.tables].filter(
    (other) => !intersects(other, cluster, 1),
  );
  const isClosed = isRaster(cluster);
  for (let ring = 0; ring <= (isClosed ? 0 : MAX_RINGS); ring++) {
    const inner = box;
    const before = labels.length;
    for (const passage of free) {
      const isOn = sharedArea(inner, passage) > areaOf(passage) / 2;
      if (!isOn && (ring === 0 || !isAround(passage, inner, scene))) continue;
      const distance = gapBetween(passage, cluster);
      if (all.some((other) => other !== cluster && gapBetween(passage, other) < distance)) continue;
      const grown = union(box, passage);
      if (!isOn && obstacles.some((other) => intersects(other, grown, 1))) continue;
      free.delete(passage);
      labels.push(passage);
      box = grown;
    }
    if (ring > 0 && labels.length === before) break;
  }
  return { ...box, labels };
}

function isAround(passage: Passage, box: Rect, { bodySize, page }: Scene): boolean {
  const [line] = passage.lines;
  const { size } = line;
  const isBeside = passage.top < box.bottom && passage.bottom > box.top;
  if (gapBetween(passage, box) > (isBeside ? MAX_SIDE_GAP : MAX_GAP) * size) return false;
  if (!isBeside && Math.max(box.x0 - passage.x0, passage.x1 - box.x1) > MAX_OVERHANG * size) return false;
  if (Math.min(passage.top - page.top, page.bottom - passage.bottom) < (MARGIN * heightOf(page)) / 2) return false;
  if (passage.isTurned || line.words.every(({ text }) => isValue(text))) return true;
  const text = lineText(line);
  if (isNote(text) || size > LARGER * bodySize) return false;
  if (size < SMALLER * bodySize) return true;
  const last = passage.lines[passage.lines.length - 1];
  const mayBeHeading = !isBeside && (hasSectionNumber(text) || (line.isBold && passage.x0 < box.x0 + size));
  return !mayBeHeading && !endsSentence(last) && markerOf(line) === undefined;
}
