import type { Edges } from "./rasterize.ts";

/** In pixels. Edges that cross are put in order again no sooner than this. */
const MIN_STEP = 1 / 16;
const SAME_PLACE = 1e-6;
/** A shape that needs more steps of an edge than this, for each that it has, is left to the canvas. */
const MAX_STEPS_PER_EDGE = 64;

interface Edge {
  top: number;
  bottom: number;
  /** At its top. */
  x: number;
  slope: number;
  winding: number;
  /** 1 while the shape starts at it, -1 while the shape ends at it, and 0 while it lies within or without. */
  role: number;
  /** The y from which it has had that role. */
  since: number;
}

/**
 * The parts of a shape's edges that divide its inside from its outside, by a sweep down the shape. Summed areas are right
 * only for these: contours that overlap would count twice, or cancel. Null for a shape that is too tangled.
 */
export function boundaryOf(edges: Edges, isEvenOdd: boolean): Edges | null {
  const waiting = listEdges(edges).sort((a, b) => b.top - a.top);
  const boundary: Edges = [];
  const active: Edge[] = [];
  let budget = waiting.length * MAX_STEPS_PER_EDGE;
  let y = -Infinity;
  while (waiting.length > 0 || active.length > 0) {
    if (active.length === 0) y = waiting[waiting.length - 1].top;
    while (waiting.length > 0 && waiting[waiting.length - 1].top <= y) active.push(waiting.pop() as Edge);
    budget -= active.length;
    if (budget < 0) return null;
    const next = orderBand(active, y, waiting.at(-1)?.top ?? Infinity);
    let winding = 0;
    let kept = 0;
    for (const edge of active) {
      const wasInside = isEvenOdd ? winding & 1 : Number(winding !== 0);
      winding += edge.winding;
      const role = (isEvenOdd ? winding & 1 : Number(winding !== 0)) - wasInside;
      if (role !== edge.role) changeRole(edge, role, y, boundary);
      if (edge.bottom > next) active[kept++] = edge;
      else changeRole(edge, 0, edge.bottom, boundary);
    }
    active.length = kept;
    y = next;
  }
  return boundary;
}

function listEdges(edges: Edges): Edge[] {
  const listed: Edge[] = [];
  for (let i = 0; i < edges.length; i += 4) {
    const winding = Math.sign(edges[i + 3] - edges[i + 1]);
    if (!winding) continue;
    const [upper, lower] = winding > 0 ? [i, i + 2] : [i + 2, i];
    const [top, bottom] = [edges[upper + 1], edges[lower + 1]];
    const slope = (edges[lower] - edges[upper]) / (bottom - top);
    listed.push({ top, bottom, x: edges[upper], slope, winding, role: 0, since: top });
  }
  return listed;
}

/** Sorts the edges from left to right just below `y`, and gives the y down to which that order holds. */
function orderBand(active: Edge[], y: number, limit: number): number {
  let end = limit;
  for (const edge of active) end = Math.min(end, edge.bottom);
  const probe = y + Math.min(MIN_STEP, end - y) / 2;
  // They are nearly in order already.
  for (let i = 1; i < active.length; i++) {
    const edge = active[i];
    const x = xAt(edge, probe);
    let place = i;
    for (; place > 0 && xAt(active[place - 1], probe) > x; place--) active[place] = active[place - 1];
    active[place] = edge;
  }
  for (let i = 1; i < active.length; i++) {
    const left = active[i - 1];
    const right = active[i];
    if (xAt(left, end) <= xAt(right, end) + SAME_PLACE) continue;
    const crossing = y + (xAt(right, y) - xAt(left, y)) / (left.slope - right.slope);
    end = Math.min(end, Math.max(crossing, y + MIN_STEP));
  }
  return end;
}

function changeRole(edge: Edge, role: number, y: number, boundary: Edges): void {
  const { since } = edge;
  if (edge.role > 0) boundary.push(xAt(edge, since), since, xAt(edge, y), y);
  if (edge.role < 0) boundary.push(xAt(edge, y), y, xAt(edge, since), since);
  edge.role = role;
  edge.since = y;
}

function xAt(edge: Edge, y: number): number {
  return edge.x + (y - edge.top) * edge.slope;
}
