import { isSameSize } from "../order/line.ts";

const MAX_LEVEL = 6;

export interface Heading {
  pageNumber: number;
  /** Into the page's elements. */
  index: number;
  size: number;
  isBold: boolean;
  /** As the outline, a tag or its number gives it. */
  depth?: number;
}

interface Rank {
  size: number;
  isBold: boolean;
  headings: Heading[];
  level: number;
}

/** Learns from some of a document's headings which level each style of heading has. */
export function headingLevels(sample: Heading[]): (heading: Heading) => number {
  const ranks = ranksOf(sample);
  // A title takes level 1, which moves the sections down.
  const offset = ranks.findIndex((rank) => usualDepth(rank) === 1) > 0 ? 1 : 0;
  let level = 0;
  for (const rank of ranks) {
    const depth = usualDepth(rank);
    level = depth === undefined ? level + 1 : depth + offset;
    rank.level = level;
  }
  return (heading) => {
    if (heading.depth !== undefined) return Math.min(heading.depth + offset, MAX_LEVEL);
    const same = ranks.find((rank) => isSameStyle(rank, heading));
    const above = ranks.findLast((rank) => byProminence(rank, heading) < 0);
    return Math.min(same?.level ?? (above?.level ?? 0) + 1, MAX_LEVEL);
  };
}

const MAX_RANKS = 24;

function ranksOf(sample: Heading[]): Rank[] {
  const ranks: Rank[] = [];
  for (const heading of sample.toSorted(byProminence)) {
    const rank = ranks.find((each) => isSameStyle(each, heading));
    if (rank) rank.headings.push(heading);
    else if (ranks.length < MAX_RANKS)
      ranks.push({ size: heading.size, isBold: heading.isBold, headings: [heading], level: 0 });
  }
  // A cover's subtitle and authors are not levels above the sections.
  const lastInside = ranks.findLastIndex((rank) => !isOnCoverOnly(rank));
  return ranks.filter(
    (rank, i) => i === 0 || i > lastInside || !isOnCoverOnly(rank) || rank.headings.length > 1 || usualDepth(rank),
  );
}

function isOnCoverOnly(rank: Rank): boolean {
  return rank.headings.every((heading) => heading.pageNumber === 1);
}

function usualDepth({ headings }: Rank): number | undefined {
  const depths = headings.flatMap((heading) => heading.depth ?? []).sort((a, b) => a - b);
  return depths[(depths.length - 1) >> 1];
}

type Style = Pick<Heading, "size" | "isBold">;

function isSameStyle(a: Style, b: Style): boolean {
  return isSameSize(a.size, b.size) && a.isBold === b.isBold;
}

function byProminence(a: Style, b: Style): number {
  return isSameSize(a.size, b.size) ? Number(b.isBold) - Number(a.isBold) : b.size - a.size;
}
