import { splitWhere } from "./lists.ts";
import { countBefore, REACH, type Ruling } from "./rulings.ts";

/** The boundary between two rows or two columns. */
export interface Edge {
  at: number;
  /** None where it is only white space. */
  rulings: Ruling[];
}

/**
 * Edges from `low` to `high`, both included. Lines that are less than `minSize` apart with no text between
 * them, as in a double rule, make one edge. `texts` holds the sorted positions of the text.
 */
export function ruledEdges(
  rulings: Ruling[],
  low: number,
  high: number,
  texts: { at: number }[],
  minSize: number,
): Edge[] {
  const marks = [
    { at: low, rulings: [] },
    ...rulings.map((rule) => ({ at: Math.min(Math.max(rule.at, low), high), rulings: [rule] })),
    { at: high, rulings: [] },
  ];
  const groups = splitWhere<Edge>(marks, (mark, previous) => {
    return mark.at - previous.at >= minSize || countBefore(texts, mark.at) > countBefore(texts, previous.at);
  });
  return groups.map((group, index) => ({
    at: index === 0 ? low : index === groups.length - 1 ? high : (group[0].at + group[group.length - 1].at) / 2,
    rulings: group.flatMap((mark) => mark.rulings),
  }));
}

export function isRuled(edge: Edge): boolean {
  return edge.rulings.length > 0;
}

export function isDrawnAt(edge: Edge, position: number): boolean {
  return edge.rulings.some((rule) => rule.from <= position && position <= rule.to);
}

export function covers(rule: Ruling, from: number, to: number): boolean {
  return rule.from <= from + 2 * REACH && rule.to >= to - 2 * REACH;
}

/** The row or column that holds a position. */
export function slotAt(edges: Edge[], position: number): number {
  return Math.max(0, Math.min(edges.length - 2, countBefore(edges, position) - 1));
}
