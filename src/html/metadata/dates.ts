import {
  closest,
  collapseSpace,
  findDescendant,
  type HtmlChild,
  type HtmlNode,
  isLink,
  isNode,
  namesOf,
  textOf,
} from "../markup/node.ts";
import { type Clues, metaValues, metaValuesLike } from "./clues.ts";
import { byNearness, linesNear } from "./near-headline.ts";
import { type Origin, type PageDate, parseDate } from "./parse-date.ts";

export interface DateContext extends Origin {
  clues: Clues;
  headline: HtmlNode | undefined;
}

const PUBLISHED_META = `og:article:published_time og:published_time datepublished article:published
  citation_publication_date citation_date dc.date.issued dcterms.issued dcterms.created dc.date.created dc.date
  dcterms.date parsely-pub-date sailthru.date pubdate publishdate publish-date publish_date publication_date
  published_time date datecreated`.split(/\s+/);
const OTHER_PUBLISHED_META =
  /(?:pub(?:lish(?:ed)?|lication)?|creat(?:ed|ion)|release)[-_.:]?(?:date|time|at|on)$|date[-_.:]?(?:published|created)$/;
const UPDATED_META = "article:modified_time og:updated_time datemodified dcterms.modified last-modified".split(" ");
const UPDATE = /updat|modifi|aktualisiert|actualiza|mis à jour/i;
const PUBLICATION = /publi[sécz]|posted|erschienen|veröffentlicht/i;
/** Outside an element that is marked as a date, `2.11.22` is more often a version. */
const UNPADDED_NUMBER = /(?<![\d.])\d(?=\.\d\d?\.\d\d(?![\d.]))|(?<=(?<![\d.])\d\d?\.)\d(?=\.\d\d(?![\d.]))/g;
const YEAR = /\b(?:19|20)\d\d\b/;
const DATE_IN_PATH = /(?<=\/)20\d\d[/-]\d\d?[/-]\d\d?(?!\d)/;
const MAX_DATE_TEXT_LENGTH = 120;
/** How many elements from the headline a date is in its dateline, and how many it is still likely the article's. */
const DATELINE_REACH = 40;
const ARTICLE_REACH = 100;
const MAX_CANDIDATES = 12;
const DAY_MS = 24 * 60 * 60 * 1000;
/** A date without a time, in any zone, is within this of the moment that it stands for. */
const SAME_DAY_MS = 38 * 60 * 60 * 1000;

export function findPublishedAt(context: DateContext): string | null {
  const { clues } = context;
  const declared = [
    ...metaValues(clues, "article:published_time"),
    ...clues.jsonLd.values("datePublished"),
    ...metaValues(clues, ...PUBLISHED_META),
    ...clues.jsonLd.values("dateCreated"),
    ...metaValuesLike(clues, OTHER_PUBLISHED_META),
  ];
  const date = firstDate(declared, context);
  if (date) return (contradictingDate(date, context) ?? date).value;
  return shownDate(context)?.value ?? declared[0]?.trim() ?? null;
}

export function findUpdatedAt(context: DateContext): string | null {
  const declared = declaredUpdates(context);
  const date =
    firstDate(declared, context) ?? firstDate(dateNodes(context).filter(isUpdate).flatMap(valuesOf), context);
  return date?.value ?? declared[0]?.trim() ?? null;
}

function declaredUpdates({ clues }: DateContext): string[] {
  return [...clues.jsonLd.values("dateModified"), ...metaValues(clues, ...UPDATED_META)];
}

/** Some systems declare the day that a page was drafted or migrated. The dateline that readers see then wins. */
function contradictingDate(declared: PageDate, context: DateContext): PageDate | undefined {
  const dateline = dateNodes(context, DATELINE_REACH);
  const isDayAlone = declared.time % DAY_MS === 0;
  const agrees = (date: PageDate): boolean =>
    isDayAlone ? date.time - (date.time % DAY_MS) === declared.time : isSameDay(date, declared);
  let first: PageDate | undefined;
  for (const node of dateline) {
    const shown = firstDate(valuesOf(node), context);
    if (shown && agrees(shown)) return undefined;
    first ??= shown;
  }
  return dateline.some(isLabelledUpdate) ? undefined : first;
}

function shownDate(context: DateContext): PageDate | undefined {
  const { clues, headline } = context;
  const nodes = dateNodes(context);
  const dateline = dateNodes(context, DATELINE_REACH);
  const isOwn = (node: HtmlNode): boolean =>
    !headline || distance(node, context) < ARTICLE_REACH || /publish/i.test(marksOf(node));
  return (
    firstDate(dateline.filter((node) => !isUpdate(node)).flatMap(valuesOf), context) ??
    // Blog themes give their only date the class "updated".
    firstDate(dateline.filter((node) => !isLabelledUpdate(node)).flatMap(valuesOf), context) ??
    firstDate(nodes.filter((node) => isOwn(node) && !isUpdate(node)).flatMap(valuesOf), context) ??
    firstDate([...linesNear(clues.page, headline), ...inPath(context), ...nodes.flatMap(valuesOf)], context) ??
    firstDate(linesWithYear(context), context)
  );
}

function firstDate(texts: string[], origin: Origin): PageDate | undefined {
  let unplaced: PageDate | undefined;
  for (const text of texts) {
    const date = parseDate(text.trim(), origin);
    if (date?.isPlaced && (!unplaced || isSameDay(date, unplaced))) return date;
    unplaced ??= date;
  }
  return unplaced;
}

function isSameDay(a: PageDate, b: PageDate): boolean {
  return Math.abs(a.time - b.time) < SAME_DAY_MS;
}

function dateNodes(context: DateContext, reach?: number): HtmlNode[] {
  const { clues, headline } = context;
  const isNear = (node: HtmlNode): boolean => reach === undefined || distance(node, context) < reach;
  const short = clues.dates.filter((node) => node.textLength <= MAX_DATE_TEXT_LENGTH && isNear(node));
  return byNearness(short, headline).slice(0, MAX_CANDIDATES);
}

function linesWithYear({ clues, headline }: DateContext): string[] {
  const hasYear = (child: HtmlChild): child is string =>
    !isNode(child) && child.length <= MAX_DATE_TEXT_LENGTH && YEAR.test(child);
  const nodes = clues.page.nodes.filter(
    (node) => node.children.some(hasYear) && !/^(?:option|t[dh]|li)$/.test(node.tag) && !closest(node, isLink),
  );
  const lines = byNearness(nodes, headline)
    .slice(0, MAX_CANDIDATES)
    .flatMap((node) => node.children.filter(hasYear).map(collapseSpace));
  return lines.filter((line) => PUBLICATION.test(line)).concat(lines);
}

function inPath({ url }: DateContext): string[] {
  return url?.match(DATE_IN_PATH) ?? [];
}

function distance(node: HtmlNode, { headline }: DateContext): number {
  return headline ? Math.abs(node.index - headline.index) : Number.POSITIVE_INFINITY;
}

function marksOf(node: HtmlNode): string {
  return `${namesOf(node)} ${node.attributes.itemprop ?? ""}`;
}

function isUpdate(node: HtmlNode): boolean {
  return (UPDATE.test(marksOf(node)) && !/publish/i.test(marksOf(node))) || UPDATE.test(textOf(node).split(/\d/)[0]);
}

function isLabelledUpdate(node: HtmlNode): boolean {
  const line = node.parent && node.parent.textLength <= MAX_DATE_TEXT_LENGTH ? node.parent : node;
  return UPDATE.test(textOf(line)) || node.attributes.itemprop === "dateModified";
}

function valuesOf(node: HtmlNode): string[] {
  const { datetime, content, title } = (findDescendant(node, ({ tag }) => tag === "time") ?? node).attributes;
  return [datetime ?? content ?? title ?? "", textOf(node).replace(UNPADDED_NUMBER, "0$&"), spacedText(node)];
}

/** A calendar leaf has an element each for its month, day and year, with nothing between them. */
function spacedText(node: HtmlNode): string {
  return collapseSpace(node.children.map((child) => (isNode(child) ? spacedText(child) : child)).join(" "));
}
