import { isHidden } from "../markup/is-hidden.ts";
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
} from "../markup/node.ts";
import { isPictureCaption } from "../read/picture-caption.ts";
import { Grade, type Suspicion, suspicionOf } from "./furniture.ts";
import { leaveOut, MIN_PROSE_LENGTH, measure, type Removals, type Survey } from "./measure.ts";
import { offerAround } from "./offers.ts";
import type { IsSitePage } from "./site-page.ts";
import { isRunOfLinks, teasersIn } from "./teasers.ts";

const MIN_ARTICLE_PROSE = 150;
/** A suspect with this many times the prose of the rest of the page is a wrapper of the article. */
const WRAPPER_RATIO = 1.8;
/** Far less is enough for one that also holds the headline or the page's main element. */
const LANDMARK_WRAPPER_RATIO = 0.2;
/** A firm suspect needs this much, on a page that has no other. */
const MIN_FIRM_WRAPPER_PROSE = 1000;
const MAX_LANDMARKS = 10;
const MIN_QUESTION_LENGTH = 15;
/** A weak suspect with more prose than this is kept. */
const MAX_WEAK_PROSE = 400;
const CONTROL_TAGS = tagSet("button canvas object");
/** Highlighters and tables use names such as "comment", "meta" and "date" for their own parts. */
const LITERAL_TAGS = tagSet("pre code math");

const TEASER: Suspicion = { grade: Grade.strong, rule: "is one of several teasers" };

const OFFER: Suspicion = { grade: Grade.firm, rule: "asks the reader to subscribe or sign in" };

interface Suspects {
  grades: Map<HtmlNode, Suspicion>;
  /** The headline and the page's main elements. */
  landmarks: HtmlNode[];
  /** The headline and the first paragraph after it. */
  opening: HtmlNode[];
}

export function surveyPage(
  page: HtmlPage,
  root: HtmlNode,
  headline: HtmlNode | undefined,
  isSitePage: IsSitePage,
): Survey {
  const removals: Removals = { dropped: new Uint8Array(page.nodes.length), rules: new Map() };
  const { dropped } = removals;
  const landmarks = headline ? [headline] : [];
  const lead = page.nodes.find(
    (node) => node.index > (headline?.lastIndex ?? 0) && isParagraph(node) && !closest(node, isPictureCaption),
  );
  const suspects: Suspects = { grades: new Map(), landmarks, opening: landmarks.concat(lead ?? []) };
  for (let index = root.index + 1; index <= root.lastIndex; index++) {
    const node = page.nodes[index];
    if (isControl(node)) leaveOut(removals, node, "is a control");
    else if (isHidden(node, page)) leaveOut(removals, node, "is hidden");
    else if (isRunOfLinks(node)) leaveOut(removals, node, "is a run of links inside a sentence");
    if (dropped[index] || TEXTLESS_TAGS.has(node.tag) || LITERAL_TAGS.has(node.tag)) index = node.lastIndex;
    else grade(node, suspects, isSitePage);
    // Nothing inside a suspect with so few words of its own can bring it back.
    if (
      node.textLength - node.linkLength < MIN_ARTICLE_PROSE &&
      suspects.grades.has(node) &&
      !contains(node, headline ?? root)
    ) {
      for (; index < node.lastIndex; index++)
        if (page.nodes[index + 1].tag === "input") grade(page.nodes[index + 1], suspects, isSitePage);
    }
  }

  const { prose } = measure(page, root, removals);
  for (const [node, { grade, rule }] of suspects.grades) {
    if (grade !== Grade.weak || prose[node.index] <= MAX_WEAK_PROSE) leaveOut(removals, node, rule);
  }
  const survey = measure(page, root, removals);
  return restoreWrappers(suspects, survey, root) ? measure(page, root, removals) : survey;
}

function grade(node: HtmlNode, { grades, landmarks, opening }: Suspects, isSitePage: IsSitePage): void {
  for (const teaser of teasersIn(node, isSitePage)) grades.set(teaser, TEASER);
  if (isLandmark(node)) {
    if (landmarks.length < MAX_LANDMARKS) landmarks.push(node);
    return;
  }
  const offer = offerAround(node, opening);
  if (offer) grades.set(offer, OFFER);
  const suspicion = suspicionOf(node);
  if (suspicion.grade > (grades.get(node)?.grade ?? Grade.none) && !isPartOfContent(node)) grades.set(node, suspicion);
}

/** Takes back the suspects whose own prose shows that they hold the article, and tells whether there were any. */
function restoreWrappers(
  { grades, landmarks, opening }: Suspects,
  { dropped, prose }: Survey,
  root: HtmlNode,
): boolean {
  const holdsLandmark = (node: HtmlNode): boolean => landmarks.some((landmark) => contains(node, landmark));
  const holdsOpening = (node: HtmlNode): boolean =>
    holdsLandmark(node) || (opening.length > 1 && grades.get(node)?.grade !== Grade.firm && contains(node, opening[1]));
  const likeliestFirst = [...grades.keys()]
    .filter(({ index }) => dropped[index] && prose[index] >= MIN_ARTICLE_PROSE)
    .sort((a, b) => Number(holdsOpening(b)) - Number(holdsOpening(a)) || prose[b.index] - prose[a.index]);
  let kept = prose[root.index];
  for (const node of likeliestFirst) {
    const own = prose[node.index];
    if (own <= kept * (holdsOpening(node) ? LANDMARK_WRAPPER_RATIO : WRAPPER_RATIO)) continue;
    const isFirm = closest(node, (outer) => grades.get(outer)?.grade === Grade.firm && !holdsLandmark(outer));
    if (isFirm && (kept >= MIN_ARTICLE_PROSE || own < MIN_FIRM_WRAPPER_PROSE)) continue;
    for (let outer: HtmlNode | null = node; outer; outer = outer.parent) dropped[outer.index] = 0;
    kept += own;
  }
  return kept > prose[root.index];
}

function isControl(node: HtmlNode): boolean {
  const isAccordionTitle =
    node.tag === "button" &&
    node.textLength > MIN_QUESTION_LENGTH &&
    (node.attributes["aria-expanded"] !== undefined || textOf(node).includes("?"));
  return CONTROL_TAGS.has(node.tag) && !isAccordionTitle;
}

function isParagraph({ tag, textLength, linkLength, children }: HtmlNode): boolean {
  if (tag === "p") return textLength - linkLength >= MIN_PROSE_LENGTH;
  return (
    tag === "div" && !linkLength && children.some((child) => !isNode(child) && child.trim().length >= MIN_PROSE_LENGTH)
  );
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
