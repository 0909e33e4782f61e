import type { Block } from "../../../model/tree.ts";
import { writeText } from "../../../write/text.ts";
import type { Edges } from "./grid-table.ts";

/** A text box is larger than its text, so boxes that overlap by this share of their size still count as apart. */
const SLACK = 0.12;
const MAX_HEAD_CHARS = 60;
/** A label is this many times narrower than the text beside it. */
const LABEL_RATIO = 1.6;
/** More shapes than this are a drawing, which has no columns to find. */
const MAX_ARRANGED_SHAPES = 400;

export interface Shape {
  /** Undefined where the file does not say. */
  edges: Edges | undefined;
  blocks: Block[];
}

interface Placed extends Shape {
  edges: Edges;
}

/** The content of shapes as a reader meets it: from the top down, and column by column where columns have heads. */
export function inReadingOrder(shapes: Shape[]): Block[] {
  const filled = shapes.filter(({ blocks }) => blocks.length > 0);
  const placed = filled.filter((shape): shape is Placed => shape.edges !== undefined);
  const ordered = placed.length > MAX_ARRANGED_SHAPES ? placed.sort(byCorner) : arrange(placed);
  return [...filled.filter(({ edges }) => !edges), ...ordered].flatMap(({ blocks }) => blocks);
}

export function enclosingEdges(shapes: Shape[]): Edges | undefined {
  const all = shapes.flatMap(({ edges }) => edges ?? []);
  if (all.length === 0) return undefined;
  return all.reduce((a, b) => ({
    top: Math.min(a.top, b.top),
    left: Math.min(a.left, b.left),
    bottom: Math.max(a.bottom, b.bottom),
    right: Math.max(a.right, b.right),
  }));
}

function arrange(shapes: Placed[]): Placed[] {
  if (shapes.length < 2) return shapes;
  const sections = joinBands(split(shapes, "top", "bottom"));
  const parts = sections.length > 1 ? sections : columnsOf(shapes);
  if (parts.length > 1) return parts.flatMap(arrange);
  // Text over a picture has its own layout.
  const texts = shapes.filter((shape) => !isPicture(shape));
  if (texts.length > 0 && texts.length < shapes.length) return arrange(shapes.filter(isPicture)).concat(arrange(texts));
  return shapes.sort(byCorner);
}

/** Bands that go on with the columns of a row of heads are one section with it. */
function joinBands(bands: Placed[][]): Placed[][] {
  const sections: Placed[][] = [];
  let isUnderHeads = false;
  for (const [index, band] of bands.entries()) {
    const section = sections.at(-1) ?? [];
    const startsColumns = areHeads(band, bands[index + 1] ?? []);
    const columnCount = columnsOf(section).length;
    const fits = columnCount > 1 && columnsOf(section.concat(band)).length === columnCount;
    const isFirstUnderHeads = isUnderHeads && section.length === bands[index - 1].length;
    const goesOn = isUnderHeads ? !startsColumns || isFirstUnderHeads : columnsOf(band).length === 1;
    if (fits && goesOn) section.push(...band);
    else {
      sections.push([...band]);
      isUnderHeads = startsColumns;
    }
  }
  return sections;
}

/** Whether each shape of a row is a picture or a short line, with more below it. Labels beside their texts are not. */
function areHeads(band: Placed[], below: Placed[]): boolean {
  const columns = columnsOf(band.concat(below));
  if (below.length === 0 || columns.length < 2 || columnsOf(band).length < 2) return false;
  const width = (column: Placed[]): number => Math.max(...column.map(({ edges }) => edges.right - edges.left));
  if (width(columns[0]) * LABEL_RATIO < width(columns[1])) return false;
  return columns.every((column) => {
    const [heads, bodies] = [band, below].map((row) => column.filter((shape) => row.includes(shape)));
    if (heads.length === 0 || bodies.length === 0) return true;
    if (heads.every(isPicture)) return !bodies.every(isPicture);
    const head = textOf(heads);
    const isPlainBody = bodies.every(({ blocks }) => blocks.every(({ kind }) => kind === "paragraph"));
    const isHeadLine = head.length <= MAX_HEAD_CHARS && heads.every(({ blocks }) => blocks[0].kind !== "list");
    return isHeadLine && (!isPlainBody || textOf(bodies).length > head.length || (isBold(heads) && !isBold(bodies)));
  });
}

function columnsOf(shapes: Placed[]): Placed[][] {
  return split(shapes, "left", "right");
}

/** The groups that a gap along one axis parts. */
function split(shapes: Placed[], from: keyof Edges, to: keyof Edges): Placed[][] {
  const slack = ({ edges }: Placed): number => (edges[to] - edges[from]) * SLACK;
  const start = (shape: Placed): number => shape.edges[from] + slack(shape);
  const groups: Placed[][] = [];
  let reach = Number.NEGATIVE_INFINITY;
  for (const shape of shapes.toSorted((a, b) => start(a) - start(b))) {
    if (groups.length === 0 || start(shape) > reach) groups.push([]);
    groups[groups.length - 1].push(shape);
    reach = Math.max(reach, shape.edges[to] - slack(shape));
  }
  return groups;
}

function byCorner(a: Placed, b: Placed): number {
  return a.edges.top - b.edges.top || a.edges.left - b.edges.left;
}

function isPicture({ blocks }: Shape): boolean {
  return blocks.every(({ kind }) => kind === "figure");
}

function isBold(shapes: Shape[]): boolean {
  const [first] = shapes[0].blocks;
  return first.kind === "paragraph" && first.inlines.every((run) => run.kind === "text" && run.bold);
}

function textOf(shapes: Shape[]): string {
  return writeText(shapes.flatMap(({ blocks }) => blocks));
}
