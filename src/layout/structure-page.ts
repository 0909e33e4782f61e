import type { Element } from "../model/element.ts";
import { boundsOf } from "../model/geometry.ts";
import type { PageContent, Tag } from "../model/page-content.ts";
import { classify, type PageView, taggedLevel } from "./elements/classify.ts";
import { codeText } from "./elements/code-text.ts";
import { readsAsTitle } from "./elements/is-heading.ts";
import { joinLines, type Vocabulary, vocabularyOf } from "./elements/join-lines.ts";
import { nestLists } from "./elements/nest-lists.ts";
import { bodyStyleOf } from "./elements/page-style.ts";
import { arrangePage, type Margin, type Passage, pageBounds } from "./order/arrange-page.ts";
import { isBold, type Line } from "./order/line.ts";
import { tableElement } from "./tables/build-table.ts";

/** What only the whole document can settle about a short element: whether it is a heading, or a running header. */
export interface Candidate {
  /** Into the page's elements. */
  index: number;
  size: number;
  isBold: boolean;
  isTitleLike: boolean;
  margin?: Margin;
  taggedLevel?: number;
}

/** One page's elements before the document has been seen. Plain data, to be sent between processes. */
export interface PageStructure {
  pageNumber: number;
  height: number;
  elements: Element[];
  candidates: Candidate[];
  /** The font size of most of the text, and how many characters have it. */
  bodySize: number;
  bodyChars: number;
}

type Tags = Map<number, Tag> | undefined;

export function structurePage(content: PageContent, tags?: Map<number, Tag>): PageStructure {
  const { pageNumber, height } = content;
  const arranged = arrangePage(content);
  const passages = tags?.size ? arranged.flatMap((passage) => splitAtTaggedHeadings(passage, tags)) : arranged;
  const body = bodyStyleOf(passages);
  const isKnown = vocabularyOf(content.words);
  const page: PageStructure = {
    pageNumber,
    height,
    elements: [],
    candidates: [],
    bodySize: body?.size ?? 0,
    bodyChars: body?.chars ?? 0,
  };
  // ...
  const drafts = passages.map((passage, index): Draft => {
    if (passage.table || !body) return { passage, element: tableElement(passage.table!.table) };
    return { passage, element: textElement({ passages, body }, index, isKnown, tags, pageNumber) };
  });
  const joined = joinCode(drafts);
  nestLists(joined);
  joined.forEach(({ passage, element }, index) => {
    page.elements.push(element);
    const [line] = passage.lines;
    if (!line) return;
    const isTitleLike =
      (element.kind === "HEADING" || element.kind === "PARAGRAPH") &&
      !passage.isTurned &&
      readsAsTitle(element.text, passage.lines.length);
    if (isTitleLike || passage.margin) {
      page.candidates.push({
        index,
        size: line.size,
        isBold: isBold(line),
        isTitleLike,
        margin: passage.margin,
        taggedLevel: taggedLevel(tagOf(line, tags)?.role),
      });
    }
  });
  return page;
}

export interface Draft {
  passage: Passage;
  element: Element;
}

function tagOf({ words }: Line, tags: Tags): Tag | undefined {
  return tags?.get(words[words.length - 1].markId);
}

function splitAtTaggedHeadings(passage: Passage, tags: Tags): Passage[] {
  const groups: Line[][] = [];
  let current: number | undefined;
  for (const line of passage.lines) {
    const tag = tagOf(line, tags);
    const heading = taggedLevel(tag?.role) === undefined ? undefined : tag?.element;
    if (groups.length === 0 || heading !== current) groups.push([]);
    groups[groups.length - 1].push(line);
    current = heading;
  }
  return groups.length > 1 ? groups.map((lines) => ({ ...passage, ...boundsOf(lines), lines })) : [passage];
}

function textElement(page: PageView, index: number, isKnown: Vocabulary, tags: Tags, pageNumber: number): Element {
  const { lines } = page.passages[index];
  const text = joinLines(lines, isKnown);
  const kind = classify(page, index, text, tagOf(lines[0], tags)?.role);
  const { x0, top, x1, bottom } = pageBounds(lines);
  const boxes = [{ pageNumber, x0, top, x1, bottom }];
  if (kind !== "LIST_ITEM") return { kind, text, boxes };
  const marker = lines[0].words[0].text;
  return { kind, text: text.slice(marker.length + 1), marker, level: 1, boxes };
}

/** A listing's blank lines and indents cut it into several passages. */
function joinCode(drafts: Draft[]): Draft[] {
  const joined: Draft[] = [];
  for (const draft of drafts) {
    const last = joined.at(-1);
    if (
      last?.element.kind === "CODE" &&
      draft.element.kind === "CODE" &&
      !draft.passage.margin &&
      !last.passage.margin &&
      draft.passage.top > last.passage.top
    ) {
      for (const line of draft.passage.lines) last.passage.lines.push(line);
    } else joined.push(draft);
  }
  for (const { element, passage } of joined) {
    if (element.kind !== "CODE") continue;
    element.text = codeText(passage.lines);
    element.boxes = [{ ...element.boxes[0], ...pageBounds(passage.lines) }];
  }
  return joined;
}
