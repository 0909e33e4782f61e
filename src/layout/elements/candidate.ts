import { endsSentence, type Line } from "../order/line.ts";
import type { Margin } from "../order/passage.ts";
import type { BodyStyle } from "./body-style.ts";
import type { Draft } from "./draft.ts";
import { objectionToTitle } from "./is-heading.ts";
import { depthOfTag, type Tags, tagOf } from "./tags.ts";

/** In ems. */
const MIN_FOLIO_GAP = 1.5;

/** What only the whole document can settle about a short passage: whether it is a heading, or a running header. */
export interface Candidate {
  /** Into the page's parts. */
  index: number;
  size: number;
  isBold: boolean;
  hasBodyFont: boolean;
  isTitleLike: boolean;
  taggedDepth: number | undefined;
  margin: Margin | undefined;
  /** A number that stands apart at one end of it, as a page's number does. */
  folio: number | undefined;
}

export function candidatesOf(drafts: Draft[], body: BodyStyle, tags: Tags | undefined): Candidate[] {
  const candidates: Candidate[] = [];
  drafts.forEach(({ passage, role, text }, index) => {
    if (role === "area") return;
    const { lines } = passage;
    // A page's number before a title looks like a footnote, but does not end as a sentence does.
    const margin = role === "footnote" && (lines.length > 1 || endsSentence(lines[0])) ? undefined : passage.margin;
    const isTitleLike = role === "heading" || (role === "paragraph" && !objectionToTitle(passage, text));
    if (!isTitleLike && !margin) return;
    const { size, isBold } = lines[0];
    const taggedDepth = depthOfTag(tagOf(lines[0], tags)?.role);
    const folio = margin && lines.length === 1 ? folioOf(lines[0], role !== "footnote") : undefined;
    const hasBodyFont = lines[0].words.every((word) => word.font === body.font);
    candidates.push({ index, size, isBold, hasBodyFont, isTitleLike, taggedDepth, margin, folio });
  });
  return candidates;
}

function folioOf({ words, size }: Line, mayLead: boolean): number | undefined {
  const last = words.length - 1;
  const isFolio = (at: number, afterGap: number): boolean =>
    /^\d{1,5}$/.test(words[at].text) &&
    (last === 0 || words[afterGap].x0 - words[afterGap - 1].x1 > MIN_FOLIO_GAP * size);
  if (isFolio(last, last)) return Number(words[last].text);
  return mayLead && isFolio(0, 1) ? Number(words[0].text) : undefined;
}
