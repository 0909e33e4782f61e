import { isHidden } from "../tree/is-hidden.ts";
import {
  closest,
  contains,
  findDescendant,
  type HtmlNode,
  type HtmlPage,
  isNode,
  TEXTLESS_TAGS,
  tagSet,
  textOf,
} from "../tree/node.ts";
import type { IsSameSite } from "./boilerplate.ts";
import { Suspicion, suspicionOf } from "./furniture.ts";
import { isHoverCard, teasersIn } from "./teasers.ts";

/** What is left of a page without its furniture. Each array is indexed by `HtmlNode.index`. */
export interface Survey {
  /** 1 for the outermost elements of the furniture. */
  dropped: Uint8Array;
  /** Characters of text, those in links, and those in paragraphs long enough to be prose. */
  text: Uint32Array;
  links: Uint32Array;
  prose: Uint32Array;
}

const MIN_PROSE_LENGTH = 50;
const MIN_ARTICLE_PROSE = 150;
/** A suspect with this many times the prose of the rest of the page is a wrapper of the article. */
const WRAPPER_RATIO = 1.8;
/** Far less is enough for one that also holds the headline or the page's main element. */
const LANDMARK_WRAPPER_RATIO = 0.2;
/** A weak suspect with more prose than this is kept. */
const MAX_WEAK_PROSE = 400;
const CONTROL_TAGS = tagSet("button input canvas object");
/** Highlighters and tables use names such as "comment", "meta" and "date" for their own parts. */
const LITERAL_TAGS = tagSet("pre code math");

export function surveyPage(
  page: HtmlPage,
  root: HtmlNode,
  headline: HtmlNode | undefined,
  isSameSite: IsSameSite,
): Survey {
  const dropped = new Uint8Array(page.nodes.length);
  const suspects = new Map<HtmlNode, Suspicion>();
  const landmarks = headline ? [headline] : [];
  for (let index = root.index + 1; index <= root.lastIndex; index++) {
    const node = page.nodes[index];
    if (isNeverText(node) || isHidden(node, page) || isHoverCard(node)) dropped[index] = 1;
    for (const teaser of teasersIn(node, isSameSite))
      if (!headline || !contains(teaser, headline)) suspects.set(teaser, Suspicion.strong);
    if (dropped[index] || LITERAL_TAGS.has(node.tag)) index = node.lastIndex;
    else if (isLandmark(node)) landmarks.push(node);
    else {
      const suspicion = suspicionOf(node);
      if (suspicion > (suspects.get(node) ?? Suspicion.none) && !isPartOfContent(node)) suspects.set(node, suspicion);
    }
  }

  const { prose } = measure(page, root, dropped);
  for (const [node, suspicion] of suspects) {
    if (suspicion !== Suspicion.weak || prose[node.index] <= MAX_WEAK_PROSE) dropped[node.index] = 1;
  }
  restoreWrappers(suspects, landmarks, measure(page, root, dropped), root);
  return measure(page, root, dropped);
}

/** Takes back the suspects whose own prose shows that they hold the article, or a part of it. */
function restoreWrappers(
  suspects: Map<HtmlNode, Suspicion>,
  landmarks: HtmlNode[],
  { dropped, prose }: Survey,
  root: HtmlNode,
): void {
  const restore = (node: HtmlNode | null): void => {
    for (let outer = node; outer; outer = outer.parent) if (suspects.has(outer)) dropped[outer.index] = 0;
  };
  let kept = prose[root.index];
  const largestFirst = [...suspects.keys()]
    .filter(({ index }) => dropped[index] && prose[index] >= MIN_ARTICLE_PROSE)
    .sort((a, b) => prose[b.index] - prose[a.index]);
  for (const node of largestFirst) {
    const own = prose[node.index];
    const holdsLandmark = (outer: HtmlNode): boolean => landmarks.some((landmark) => contains(outer, landmark));
    const isFirm = closest(node, (outer) => suspects.get(outer) === Suspicion.firm && !holdsLandmark(outer));
    const isWrapper = isFirm
      ? kept < MIN_ARTICLE_PROSE
      : own > kept * (holdsLandmark(node) ? LANDMARK_WRAPPER_RATIO : WRAPPER_RATIO);
    if (isWrapper) {
      restore(node);
      kept += own;
    }
  }
}

function isNeverText(node: HtmlNode): boolean {
  const isAccordionTitle =
    node.tag === "button" &&
    node.textLength > 15 &&
    (node.attributes["aria-expanded"] !== undefined || textOf(node).includes("?"));
  return TEXTLESS_TAGS.has(node.tag) || (CONTROL_TAGS.has(node.tag) && !isAccordionTitle);
}

function isLandmark({ tag, attributes }: HtmlNode): boolean {
  return tag === "main" || attributes.role === "main" || attributes.itemprop === "articleBody";
}

/** Words in the middle of a sentence and cells of a table stay, whatever they are called. */
function isPartOfContent(node: HtmlNode): boolean {
  if (node.tag === "img" || node.tag === "figcaption" || node.tag === "th") return true;
  if (node.tag === "td" || node.tag === "tr")
    return !findDescendant(node, (inner) => inner.isBlock && inner.tag !== "td" && inner.tag !== "th");
  if (node.isBlock || node.parent?.tag !== "p" || node.textLength > MIN_PROSE_LENGTH) return false;
  const isAssistive = /sr-only|screen-reader|hidden/.test(node.attributes.class ?? "");
  return !isAssistive && node.parent.textLength - node.textLength > MIN_PROSE_LENGTH * 2;
}

function measure({ nodes }: HtmlPage, root: HtmlNode, dropped: Uint8Array): Survey {
  const [text, links, prose] = [0, 1, 2].map(() => new Uint32Array(nodes.length));
  for (let index = root.lastIndex; index >= root.index; index--) {
    const node = nodes[index];
    if (!node.textLength) continue;
    let { textLength, linkLength } = node;
    let blockText = 0;
    let blockLinks = 0;
    for (const child of node.children) {
      if (!isNode(child) || TEXTLESS_TAGS.has(child.tag)) continue;
      textLength -= child.textLength;
      linkLength -= child.linkLength;
      if (dropped[child.index]) continue;
      textLength += text[child.index];
      linkLength += links[child.index];
      if (!child.isBlock) continue;
      blockText += text[child.index];
      blockLinks += links[child.index];
      prose[index] += prose[child.index];
    }
    text[index] = textLength;
    links[index] = linkLength;
    const ownPlainText = textLength - blockText - (linkLength - blockLinks);
    if (node.isBlock && ownPlainText >= MIN_PROSE_LENGTH) prose[index] += ownPlainText;
  }
  return { dropped, text, links, prose };
}
