import { type Rect, union } from "../../model/geometry.ts";
import { lineText } from "../order/line.ts";
import type { Passage } from "../order/passage.ts";
import { rectOnPage } from "../tables/page/table-page.ts";
import { areaOf, contains, heightOf, intersects, widthOf } from "../tables/rects.ts";
import { captionsNear, pairCaptions } from "./captions.ts";
import { type Cluster, clusterShapes, gapBetween, mergeClusters } from "./clusters.ts";
import { isRaster, judge } from "./judge.ts";
import { takeLabels } from "./labels.ts";
import type { Scene } from "./scene.ts";
import { figureShapes, sharedArea } from "./shapes.ts";

export interface FoundFigure extends Rect {
  labels: Passage[];
  caption: Passage | undefined;
  isRaster: boolean;
}

// In ems.
/** Between the parts of a chart or diagram, and between the panels over one caption. */
const MAX_PART_GAP = 2.5;
const MAX_PANEL_GAP = 5;
/** A smaller picture is a piece of something. */
const MIN_WHOLE_PICTURE = 4;
/** Of an obstacle, what a figure may overlap by the slack of its box. */
const MAX_OVERLAP = 0.3;

/** The page's photographs, charts and diagrams, each with the passages that label it. */
export function findFigures(scene: Scene): FoundFigure[] {
  const shapes = figureShapes(scene);
  if (shapes.length === 0) return [];
  const clusters = joinParts(clusterShapes(shapes), scene).filter((cluster) => {
    const { isTaken, rule } = judge(cluster, captionsNear(cluster, scene).length > 0, scene);
    if (scene.explain && (isTaken || Math.min(widthOf(cluster), heightOf(cluster)) > 2 * scene.em)) {
      const label = scene.loose.find((passage) => contains(cluster, passage, 0));
      const text = label ? lineText(label.lines[0]) : "";
      scene.explain({ subject: "figure", isTaken, rule, text, box: rectOnPage(cluster, scene.frame) });
    }
    return isTaken;
  });
  const free = new Set(scene.loose);
  const figures = clusters.map((cluster) => ({
    ...takeLabels(cluster, clusters, free, scene),
    isRaster: cluster.shapes.some(({ kind }) => kind === "image"),
  }));
  const captions = pairCaptions(figures, scene);
  return figures.map((figure, index) => ({ ...figure, caption: captions[index] }));
}

/** Joins the clusters that are parts of one figure, the nearest first. */
function joinParts(clusters: Cluster[], scene: Scene): Cluster[] {
  const obstacles = [...scene.prose, ...scene.captions, ...scene.tables];
  const isClear = (a: Cluster, b: Cluster): boolean => {
    const both = union(a, b);
    const gained = (other: Rect): number => sharedArea(both, other) - sharedArea(a, other) - sharedArea(b, other);
    return !obstacles.some(
      (other) => intersects(both, other, 0) && gained(other) > MAX_OVERLAP * Math.min(areaOf(other), areaOf(both) / 4),
    );
  };
  const parts = clusters.filter(
    (cluster) => !isStrayRule(cluster, scene) || clusters.some((other) => isParallel(cluster, other, scene.em)),
  );
  for (const reach of [1, MAX_PART_GAP, MAX_PANEL_GAP]) {
    const belong = (a: Cluster, b: Cluster): boolean =>
      gapBetween(a, b) < reach * scene.em && areOneFigure(a, b, reach, scene) && isClear(a, b);
    for (let index = 0; index < parts.length; ) {
      const other = parts.findIndex((part, at) => at !== index && belong(parts[index], part));
      if (other < 0) index++;
      else {
        parts[index] = mergeClusters(parts[index], parts[other]);
        parts.splice(other, 1);
        if (other < index) index--;
      }
    }
  }
  return parts;
}

/** A long level line on its own parts sections, or underlines a heading. */
function isStrayRule(cluster: Cluster, { em }: Scene): boolean {
  return heightOf(cluster) < em / 2 && widthOf(cluster) > MAX_PANEL_GAP * em;
}

/** As the lines of a chart's grid are. */
function isParallel(rule: Rect, other: Rect, em: number): boolean {
  const isAlike = Math.abs(rule.x0 - other.x0) < em / 2 && Math.abs(rule.x1 - other.x1) < em / 2;
  return other !== rule && isAlike && gapBetween(rule, other) < MAX_PANEL_GAP * em;
}

function areOneFigure(a: Cluster, b: Cluster, reach: number, scene: Scene): boolean {
  const { em } = scene;
  const isWhole = (part: Cluster): boolean => Math.min(widthOf(part), heightOf(part)) > MIN_WHOLE_PICTURE * em;
  if (intersects(a, b, em)) return true;
  const [first, second] = [a, b].map((part) =>
    isWhole(part) || reach > MAX_PART_GAP ? captionsNear(part, scene).at(0) : undefined,
  );
  if (first && second && isWhole(a) && isWhole(b)) return first === second;
  const pictures = [a, b].filter((part) => isWhole(part) && isRaster(part));
  if (pictures.length === 0 && reach <= MAX_PART_GAP) return true;
  if (pictures.length === 1 && reach === 1) return true;
  return (first ?? second) !== undefined && (isWhole(a) === isWhole(b) || pictures.length === 0);
}
