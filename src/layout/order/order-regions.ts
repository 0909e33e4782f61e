import { boundsOf, type Rect } from "../../model/geometry.ts";

/** Something that is read as a whole: a stack of lines or a table. */
export interface Region extends Rect {
  /** Where it comes in the order drawn. */
  drawn: number;
  /** Whether it has several lines of running text. */
  isProse: boolean;
}

type Span = [start: number, end: number];

/** Deeper nesting is not a layout, and following it would take quadratic time. */
const MAX_DEPTH = 12;
/** Points by which neighbours may overlap. */
const OVERLAP = 1;
const MIN_GUTTER = 4;
/** Points of white space across the whole page, after which columns start afresh. */
const SECTION_GAP = 24;

/** Cuts the page into bands and the bands into columns, again and again. */
export function orderRegions<T extends Region>(regions: T[], depth = 0): T[] {
  if (regions.length <= 1) return regions;
  if (depth < MAX_DEPTH) {
    const bands = splitAtGaps(regions, "top", "bottom");
    let parts = joinColumnBands(bands);
    if (parts.length === 1) parts = splitColumns(regions);
    if (parts.length === 1) parts = bands;
    if (parts.length > 1) return parts.flatMap((part) => orderRegions(part, depth + 1));
  }
  return regions.sort((a, b) => a.top - b.top || a.x0 - b.x0);
}

function splitAtGaps<T extends Region>(regions: T[], start: "top" | "x0", end: "bottom" | "x1"): T[][] {
  const parts: T[][] = [];
  let reach = -Infinity;
  for (const region of regions.toSorted((a, b) => a[start] - b[start])) {
    if (parts.length === 0 || region[start] >= reach - OVERLAP) parts.push([]);
    parts[parts.length - 1].push(region);
    reach = Math.max(reach, region[end]);
  }
  return parts;
}

function splitColumns<T extends Region>(regions: T[]): T[][] {
  return splitAtGaps(regions, "x0", "x1");
}

interface Section<T> {
  regions: T[];
  /** The stretches of x that its regions cover. */
  spans: Span[];
  lastBand: T[];
}

/** Columns often break at the same height by chance. Such bands belong together. */
function joinColumnBands<T extends Region>(bands: T[][]): T[][] {
  const sections: Section<T>[] = [];
  for (const band of bands) {
    const section: Section<T> = {
      regions: [...band],
      spans: mergeSpans(band.map(({ x0, x1 }) => [x0, x1])),
      lastBand: band,
    };
    const last = sections.at(-1);
    const spans = last && mergeSpans([...last.spans, ...section.spans]);
    if (last && spans && continuesColumns(last, section, spans)) {
      for (const region of band) last.regions.push(region);
      last.spans = spans;
      last.lastBand = band;
    } else sections.push(section);
  }
  return sections.map((section) => section.regions);
}

function mergeSpans(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start < last[1] + MIN_GUTTER) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

function continuesColumns<T extends Region>(upper: Section<T>, lower: Section<T>, spans: Span[]): boolean {
  if (spans.length < 2 || spans.length > 6 || (upper.spans.length < 2 && lower.spans.length < 2)) return false;
  const gap = boundsOf(lower.regions).top - boundsOf(upper.lastBand).bottom;
  return spans.slice(1).some(([gutter]) => {
    const upperRight = upper.regions.findLast((region) => region.x0 >= gutter);
    const lowerLeft = lower.regions.find((region) => region.x0 < gutter);
    // Rows and columns give the same order unless there is something above right and below left.
    if (!upperRight || !lowerLeft) return gap < SECTION_GAP;
    if (lowerLeft.drawn < upperRight.drawn) return true;
    return (
      gap < SECTION_GAP && upperRight.isProse && upper.regions.some((region) => region.x0 < gutter && region.isProse)
    );
  });
}
