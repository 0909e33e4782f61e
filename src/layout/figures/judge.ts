import { areaOf, contains, heightOf, widthOf } from "../rects.ts";
import { refused, taken, type Verdict } from "../verdict.ts";
import { type Cluster, isRaster } from "./clusters.ts";
import { drawnEvidence } from "./evidence.ts";
import type { Scene } from "./scene.ts";
import { MIN_BACKGROUND, textCover } from "./shapes.ts";

// In ems.
const MIN_SIDE = 3;
const MIN_CAPTIONED_SIDE = 2;
const MIN_PICTURE_AREA = 24;
const MIN_DRAWN_AREA = 50;
/** Shares of the page's height and area. */
const MARGIN = 0.125;
const MAX_LOGO = 0.04;
/** Shares of the cluster's area. */
const MAX_PROSE = 0.12;
const MAX_TEXT = 0.35;
const MAX_TEXT_ON_PICTURE = 0.15;

/** Whether shapes that lie together are a picture, a chart or a diagram. A caption clears them of most doubts. */
export function judge(cluster: Cluster, hasCaption: boolean, scene: Scene): Verdict {
  const refusal = hasCaption ? refuseCaptioned(cluster, scene) : refuse(cluster, scene);
  if (refusal) return refused(refusal);
  const evidence = isRaster(cluster) ? "a picture" : drawnEvidence(cluster, scene);
  if (evidence) return taken(evidence);
  const isDiagram = hasCaption && !isOnlyLevelRules(cluster) && textShare(cluster, scene) < MAX_TEXT;
  return isDiagram ? taken("shapes with a caption") : refused("only rules, frames and panels");
}

function refuseCaptioned(cluster: Cluster, { em, prose, tables, captions }: Scene): string | undefined {
  if (Math.min(widthOf(cluster), heightOf(cluster)) < MIN_CAPTIONED_SIDE * em) return "too small";
  if (textCover(cluster, tables) > 1 / 2) return "a table fills it";
  const isCaptionBox = captions.some(
    (caption) => contains(cluster, caption, 1) && heightOf(cluster) < heightOf(caption) + 3 * em,
  );
  if (isCaptionBox) return "the frame of a caption";
  return textCover(cluster, prose) > MAX_TEXT ? "running text fills it" : undefined;
}

function refuse(cluster: Cluster, scene: Scene): string | undefined {
  const { em, page, prose, tables } = scene;
  const isPicture = isRaster(cluster);
  const area = areaOf(cluster);
  const leastArea = (isPicture ? MIN_PICTURE_AREA : MIN_DRAWN_AREA) * em * em;
  if (Math.min(widthOf(cluster), heightOf(cluster)) < MIN_SIDE * em || area < leastArea) return "too small";
  if (isPicture && area > MIN_BACKGROUND * areaOf(page)) return "it is the page's background, or its scan";
  const reach = area < MAX_LOGO * areaOf(page) ? heightOf(cluster) / 2 : heightOf(cluster);
  const inset = Math.min(cluster.top - page.top, page.bottom - cluster.bottom);
  if (inset + reach < MARGIN * heightOf(page)) return "a logo in the margin";
  if (textCover(cluster, [...prose, ...tables]) > MAX_PROSE) return "running text or a table fills it";
  const isBackdrop = textShare(cluster, scene) > (isPicture ? MAX_TEXT_ON_PICTURE : MAX_TEXT);
  return isBackdrop ? "it is the backdrop of its text" : undefined;
}

function textShare(cluster: Cluster, { loose, titles }: Scene): number {
  return textCover(cluster, loose) + textCover(cluster, titles);
}

/** As those over and under a listing are. */
function isOnlyLevelRules({ shapes }: Cluster): boolean {
  return shapes.every((shape) => shape.kind === "rule" && widthOf(shape) > heightOf(shape));
}
