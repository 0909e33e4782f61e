import type { ElementKind } from "../../model/element.ts";
import { boundsOf } from "../../model/geometry.ts";
import type { Tag } from "../../model/page-content.ts";
import { type Line, lastWord } from "../order/line.ts";
import type { Passage } from "../order/passage.ts";

export type Tags = Map<number, Tag>;

const KINDS = new Map<string | undefined, ElementKind>([
  ["Caption", "CAPTION"],
  ["Code", "CODE"],
  ["Note", "FOOTNOTE"],
  ["FENote", "FOOTNOTE"],
]);

export function tagOf(line: Line, tags: Tags | undefined): Tag | undefined {
  return tags?.get(lastWord(line).markId);
}

export function kindOfRole(role: string | undefined): ElementKind | undefined {
  return KINDS.get(role);
}

export function isHeadingRole(role: string | undefined): boolean {
  return role !== undefined && /^(?:H\d?|Title)$/.test(role);
}

/** 2 for H2. */
export function depthOfRole(role: string | undefined): number | undefined {
  return role !== undefined && /^H[1-9]$/.test(role) ? Number(role[1]) : undefined;
}

/** Gives each tagged heading a passage of its own, even where it looks like the text around it. */
export function splitAtTaggedHeadings(passage: Passage, tags: Tags): Passage[] {
  const groups: Line[][] = [];
  let current: number | undefined;
  for (const line of passage.lines) {
    const tag = tagOf(line, tags);
    const heading = isHeadingRole(tag?.role) ? tag?.element : undefined;
    if (groups.length === 0 || heading !== current) groups.push([]);
    groups[groups.length - 1].push(line);
    current = heading;
  }
  return groups.length > 1 ? groups.map((lines) => ({ ...passage, ...boundsOf(lines), lines })) : [passage];
}
