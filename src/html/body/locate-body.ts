import { closest, commonAncestor, contains, type HtmlNode, type HtmlPage, isNode, tagSet } from "../markup/node.ts";
import { leaveOut, type Survey } from "./measure.ts";
import { scorePage } from "./score-page.ts";

/** Blocks of a text, which can outscore the text but never are all of it. */
const TEXT_BLOCKS = tagSet("p li ul ol dl dd blockquote pre");
/** The parts of a split body hold at least this share of the prose of the element around them. */
const MIN_PARTS_SHARE = 0.7;
const MIN_PARTS_GAIN = 1.1;
/** An ancestor joins the body when what it adds is this large beside it, and is mostly prose. */
const MIN_ADDED_PROSE = 0.3;
const MIN_ADDED_PROSE_DENSITY = 0.6;
const MAX_ADDED_LINK_DENSITY = 0.25;
/** More than a standfirst and a caption have. */
const MIN_INTRODUCTION_PROSE = 500;
/** That of a short piece. */
const MIN_ARTICLE_PROSE = 300;
/** With less of the page's prose, an `article` can be only the opening of a long text. */
const MIN_ARTICLE_SHARE = 0.25;

/** The element that holds the whole article. Readability can settle on one part of a body that is split. */
export function locateBody(page: HtmlPage, survey: Survey, headline: HtmlNode | undefined): HtmlNode {
  const scope = wholeArticle(page, survey, headline) ?? page.body;
  const best = closest(scorePage(scope, survey) ?? null, ({ tag }) => !TEXT_BLOCKS.has(tag));
  const body = best
    ? withIntroduction(widen(joinAlike(page, best, survey), survey, headline), survey, headline)
    : scope;
  return declaredBody(page, contains(scope, body) ? body : scope, survey);
}

/** The one element that microdata calls the body, where it has most of the prose that was found. */
function declaredBody({ nodes }: HtmlPage, found: HtmlNode, { prose }: Survey): HtmlNode {
  const declared = nodes
    .slice(found.index, found.lastIndex + 1)
    .filter(({ attributes }) => attributes.itemprop?.includes("articleBody"));
  return declared.length === 1 && prose[declared[0].index] > prose[found.index] * MIN_PARTS_SHARE ? declared[0] : found;
}

/** An `article` with the headline and paragraphs is the piece, even with more prose around it. */
function wholeArticle(page: HtmlPage, { prose }: Survey, headline: HtmlNode | undefined): HtmlNode | undefined {
  const article = closest(headline ?? null, ({ tag }) => tag === "article");
  const header = closest(headline ?? null, (node) => node.tag === "header" || node === article);
  const headerProse = header && header !== article ? prose[header.index] : 0;
  const least = Math.max(MIN_ARTICLE_PROSE, prose[page.body.index] * MIN_ARTICLE_SHARE);
  return article && prose[article.index] - headerProse >= least ? article : undefined;
}

/** Some templates keep the first paragraphs with the headline, apart from the rest. */
function withIntroduction(body: HtmlNode, survey: Survey, headline: HtmlNode | undefined): HtmlNode {
  if (!headline || headline.index > body.index) return body;
  const outer = commonAncestor(body, headline);
  const beside: HtmlNode[] = [];
  for (let inner = body; inner !== outer && inner.parent; inner = inner.parent) {
    for (const child of inner.parent.children)
      if (isNode(child) && child !== inner && !survey.dropped[child.index]) beside.push(child);
  }
  const isBetween = ({ index, lastIndex }: HtmlNode): boolean => lastIndex >= headline.index && index < body.index;
  const [text, prose] = [survey.text, survey.prose].map((of) =>
    beside.filter(isBetween).reduce((sum, { index }) => sum + of[index], 0),
  );
  const isSlight =
    prose < Math.min(MIN_INTRODUCTION_PROSE, Math.max(MIN_ARTICLE_PROSE, survey.prose[body.index] * MIN_ADDED_PROSE));
  if (isSlight || prose < text * MIN_ADDED_PROSE_DENSITY) return body;
  for (const node of beside) if (!isBetween(node)) leaveOut(survey, node, "stands outside the body's element");
  return outer;
}

/** A template gives each part of a split body the same classes. */
function joinAlike({ nodes }: HtmlPage, best: HtmlNode, { prose, dropped }: Survey): HtmlNode {
  const kind = kindOf(best);
  if (!kind) return best;
  let body = best;
  let partsProse = 0;
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index];
    const isPart = prose[index] > 0 && !dropped[index] && node.tag === best.tag && kindOf(node) === kind;
    if (isPart) {
      body = commonAncestor(body, node);
      partsProse += prose[index];
    }
    if (isPart || dropped[index]) index = node.lastIndex;
  }
  return partsProse > prose[body.index] * MIN_PARTS_SHARE && partsProse > prose[best.index] * MIN_PARTS_GAIN
    ? body
    : best;
}

/** Its classes, without the numbered ones that tell one part from the next. */
function kindOf(node: HtmlNode): string | undefined {
  return node.attributes.class
    ?.split(/\s+/)
    .filter((name, index) => index === 0 || !/\d/.test(name))
    .join(" ");
}

function widen(best: HtmlNode, { text, links, prose }: Survey, headline: HtmlNode | undefined): HtmlNode {
  let body = best;
  for (let outer = best.parent; outer?.parent; outer = outer.parent) {
    const [addedText, addedLinks, addedProse] = [text, links, prose].map((of) => of[outer.index] - of[body.index]);
    if (headline && contains(body, headline) && prose[body.index] > addedProse) break;
    const isProse = addedProse > addedText * MIN_ADDED_PROSE_DENSITY && addedLinks < addedText * MAX_ADDED_LINK_DENSITY;
    if (isProse && (addedProse > prose[body.index] * MIN_ADDED_PROSE || continuesText(outer, body))) body = outer;
  }
  return body;
}

/** Whether an element has nothing beside the body but paragraphs, as when a tag was left open in mid-text. */
function continuesText(outer: HtmlNode, body: HtmlNode): boolean {
  return outer.children.every(
    (child) => child === body || !isNode(child) || !child.textLength || isBareParagraph(child),
  );
}

function isBareParagraph({ tag, attributes }: HtmlNode): boolean {
  return tag === "p" && attributes.class === undefined;
}
