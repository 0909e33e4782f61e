import { tableElement } from "../model/build-table.ts";
import type { Element, ElementKind } from "../model/element.ts";
import type { PageContent } from "../model/page-content.ts";
import { bodyStyleOf } from "./elements/body-style.ts";
import { type Candidate, candidatesOf } from "./elements/candidate.ts";
import { classify } from "./elements/classify.ts";
import type { Draft } from "./elements/draft.ts";
import { vocabularyOf } from "./elements/hyphens.ts";
import { joinCode } from "./elements/join-code.ts";
import { joinLines } from "./elements/join-lines.ts";
import { markerOf, shownMarker } from "./elements/list-marker.ts";
import { nestLists } from "./elements/nest-lists.ts";
import { splitAtTaggedHeadings, type Tags, tagOf } from "./elements/tags.ts";
import { demoteBylines, joinTitles } from "./elements/titles.ts";
import { arrangePage } from "./order/arrange-page.ts";
import { charCount, type Line } from "./order/line.ts";
import { pageBounds } from "./order/passage.ts";

/** One page's elements before the document has been seen. Plain data, to be sent between processes. */
export interface PageStructure {
  pageNumber: number;
  width: number;
  height: number;
  elements: Element[];
  candidates: Candidate[];
  /** The font size of most of the text, and how many characters have it. */
  bodySize: number;
  bodyChars: number;
}

export function structurePage(content: PageContent, tags?: Tags): PageStructure {
  const { pageNumber, width, height } = content;
  const { passages: arranged, bodyLines } = arrangePage(content);
  const passages = tags?.size ? arranged.flatMap((passage) => splitAtTaggedHeadings(passage, tags)) : arranged;
  const body = bodyStyleOf(bodyLines);
  const vocabulary = vocabularyOf(content.words);

  const classified = passages.map((passage, index): Draft => {
    const { lines, table } = passage;
    if (table) return { passage, element: tableElement(table.table) };
    const text = joinLines(lines, vocabulary);
    const kind = classify(passages, index, text, body, tagOf(lines[0], tags)?.role);
    return { passage, element: textElement(kind, text, lines, pageNumber) };
  });
  const drafts = joinTitles(joinCode(classified), body.size);
  nestLists(drafts);
  if (pageNumber === 1) demoteBylines(drafts);

  return {
    pageNumber,
    width,
    height,
    elements: drafts.map((draft) => draft.element),
    candidates: candidatesOf(drafts, body, tags),
    bodySize: body.size,
    bodyChars: charCount(bodyLines),
  };
}

function textElement(kind: ElementKind, text: string, lines: Line[], pageNumber: number): Element {
  const { x0, top, x1, bottom } = pageBounds(lines);
  const boxes = [{ pageNumber, x0, top, x1, bottom }];
  if (kind !== "LIST_ITEM") return { kind, text, boxes };
  const marker = markerOf(lines[0]) ?? "";
  return { kind, text: text.slice(marker.length).trimStart(), marker: shownMarker(marker), level: 1, boxes };
}
