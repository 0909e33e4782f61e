import { contains, findDescendant, type HtmlNode, isNode, namesOf, rawText, textOf } from "../markup/node.ts";
import { type Clues, distinct, metaValues, metaValuesLike, tidy } from "./clues.ts";
import { isCredit, isPhrase, nameIn, startsWithFullName } from "./credit.ts";
import { byNearness, linesNear, linesOf } from "./near-headline.ts";
import { parseDate } from "./parse-date.ts";
import { squash } from "./title.ts";

const AUTHOR_META =
  "author article:author citation_author dc.creator dcterms.creator parsely-author sailthru.author byl".split(" ");
const OTHER_AUTHOR_META = /^(?!twitter|citation).*(?:authors?|author[-_]?name|byline)$/;
const COMPANY = /\b(?:GmbH|AG|e\. ?V\.|Inc|Ltd|LLC)(?!\w)|\w\.(?:com|org|net|de)\b/;
/** Parts of an author's box that are not the name. */
const BESIDE_NAME = /label|prep|date|time|bio|desc|job|position|role|social|avatar/i;
const CREDIT_START = /^\s*(?:by|von|autor(?:in)?|author|text|redaktion|written by|作者)(?:[\s:：]|$)/i;
const BETWEEN_FACTS = /\s[-–—/]\s|[|•·]/;
const MAX_BYLINE_LENGTH = 150;
const MAX_BIOGRAPHY_LENGTH = 1200;
const NAME_TAG = /^(?:h[2-6]|strong|b)$/;
const MAX_CANDIDATES = 32;
/** How many elements apart the authors of one byline can be. */
const COAUTHOR_REACH = 20;
/** How many elements from the headline a mark is surely the byline's. */
const HEADER_REACH = 60;
const MIN_SITE_NAME_LENGTH = 5;

/**
 * Every author, from the first source that names one. The site itself, a company or a user's name is the answer
 * only if no later source has a person's full name.
 */
export function findByline(clues: Clues, headline: HtmlNode | undefined, siteNames: string[]): string | null {
  const sites = siteNames.map(squash);
  const sources = [
    () => clues.jsonLd.values("author"),
    ...AUTHOR_META.map((name) => () => metaValues(clues, name)),
    () => metaValuesLike(clues, OTHER_AUTHOR_META),
    () => labelledData(clues),
    () => markedNames(clues, headline, HEADER_REACH),
    () => linesNear(clues.page, headline).filter(isCredit).slice(0, 1),
    () => markedNames(clues, headline, Number.POSITIVE_INFINITY),
    () => signature(clues, headline),
    () => clues.jsonLd.values("creator"),
    () => namesInBiography(clues, headline),
    () => namesInDateline(clues, headline),
  ];
  let site: string | undefined;
  let stopgap: string | undefined;
  for (const source of sources) {
    const names = distinct(source().map(tidy).map(nameIn));
    const people = names.filter((name) => !sites.includes(squash(name))).join(", ");
    site ??= names[0];
    if (!people) continue;
    const isHouse =
      COMPANY.test(people) ||
      sites.some((name) => name.length >= MIN_SITE_NAME_LENGTH && squash(people).includes(name));
    const isStopgap = isHouse || /^[\w.-]+$/.test(people);
    if (
      stopgap === undefined ? !isStopgap : !isHouse && startsWithFullName(people) && spellsOut(people, stopgap, sites)
    )
      return people;
    stopgap ??= people;
  }
  return stopgap ?? site ?? null;
}

/** A user's name gives way only to the same person's full one. */
function spellsOut(fullName: string, stopgap: string, sites: string[]): boolean {
  const short = squash(stopgap);
  if (!/^[\w-]+$/.test(stopgap) || short.includes("admin") || sites.some((site) => short.includes(site))) return true;
  return fullName.split(" ").some((word) => word.length > 2 && short.includes(squash(word)));
}

/** From the nearest element marked as an author's, and its neighbours that are marked alike. */
function markedNames(clues: Clues, headline: HtmlNode | undefined, reach: number): string[] {
  const isNear = ({ index }: HtmlNode): boolean => Math.abs(index - (headline?.index ?? 0)) <= reach;
  const short = clues.authors.filter((node) => node.textLength <= MAX_BYLINE_LENGTH && isNear(node));
  const named = byNearness(short, headline)
    .slice(0, MAX_CANDIDATES)
    .map((node) => ({ node, name: markedName(node) }))
    .filter(({ name }) => name);
  const innermost = named.filter(
    ({ node }) => !named.some((other) => other.node !== node && contains(node, other.node)),
  );
  const first = innermost[0]?.node;
  const isAlike = (node: HtmlNode): boolean =>
    node.tag === first.tag &&
    node.attributes.class === first.attributes.class &&
    Math.abs(node.index - first.index) < COAUTHOR_REACH;
  return innermost.filter(({ node }) => isAlike(node)).map(({ name }) => name);
}

function markedName(node: HtmlNode): string {
  const lines = rawText(node).split("\n").map(tidy).filter(Boolean);
  const credit = [...lines, lines.join(" ")].find(isCredit);
  if (credit) return nameIn(credit);
  const isBeside = node.tag === "time" || /:$/.test(lines[0] ?? "") || BESIDE_NAME.test(namesOf(node));
  const name = nameIn(lines.join("\n"));
  return isPhrase(name) || (isBeside && !startsWithFullName(name)) ? "" : name;
}

/** A link preview's own facts, such as "Written by" and a name. */
function labelledData(clues: Clues): string[] {
  const line = metaValues(clues, "twitter:label1", "twitter:data1").join(" ");
  return isCredit(line) ? [line] : [];
}

/** The heading of a box about the author. */
function namesInBiography(clues: Clues, headline: HtmlNode | undefined): string[] {
  const boxes = clues.authors.filter(
    ({ textLength }) => textLength > MAX_BYLINE_LENGTH && textLength <= MAX_BIOGRAPHY_LENGTH,
  );
  const nameOf = (node: HtmlNode): string => textOf(node).replace(/^(?:about|über) /i, "");
  const isName = (node: HtmlNode): boolean =>
    NAME_TAG.test(node.tag) &&
    node.textLength <= MAX_BYLINE_LENGTH &&
    startsWithFullName(nameOf(node)) &&
    !/\b(?:the|author|autor\w*)\b/i.test(nameOf(node));
  const found = byNearness(boxes, headline)
    .slice(0, 1)
    .flatMap((box) => findDescendant(box, isName) ?? []);
  return found.map(nameOf);
}

/** A line such as "Text: A. Writer", however far below the headline. */
function signature({ page }: Clues, headline: HtmlNode | undefined): string[] {
  const starts = page.nodes.filter(({ children }) =>
    children.some((child) => !isNode(child) && CREDIT_START.test(child)),
  );
  return byNearness(starts, headline)
    .slice(0, MAX_CANDIDATES)
    .flatMap((node) => linesOf(node.isBlock ? node : (node.parent ?? node)))
    .filter((line) => CREDIT_START.test(line) && isCredit(line) && startsWithFullName(nameIn(line)))
    .slice(0, 1);
}

/** As in "3 May 2024 · A. Writer". A link there is more often a category. */
function namesInDateline({ page }: Clues, headline: HtmlNode | undefined): string[] {
  const isDate = (text: string): boolean => parseDate(text, { language: null }) !== undefined;
  const facts = linesNear(page, headline, (node) => node.linkLength === 0).map((line) =>
    line.split(BETWEEN_FACTS).map(tidy),
  );
  return facts
    .filter((parts) => parts.length > 1 && parts.some(isDate))
    .flatMap((parts) => parts.filter(startsWithFullName))
    .slice(0, 1);
}
