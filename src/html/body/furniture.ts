import { anyOf } from "../any-of.ts";
import {
  HEADING_TAGS,
  type HtmlChild,
  type HtmlNode,
  isNode,
  linkDensity,
  namesOf,
  tagSet,
  textOf,
} from "../markup/node.ts";

/**
 * How firmly an element's markup says that it is not part of an article. Wrappers of the article have such names
 * too, so each grade takes more prose to overrule than the one before.
 */
export const Grade = { none: 0, weak: 1, strong: 2, firm: 3 } as const;

export interface Suspicion {
  grade: (typeof Grade)[keyof typeof Grade];
  rule: string;
}

const NONE: Suspicion = { grade: Grade.none, rule: "" };

const FIRM_TAGS = tagSet("nav aside footer dialog menu label fieldset");
const FIRM_ROLES = tagSet("navigation banner complementary contentinfo dialog alertdialog menu menubar search toolbar");
const STRONG_PROPERTIES = /\b(?:author|datePublished|dateModified|publisher|keywords|breadcrumb|comment)\b/;

const FIRM = words(`
  comments?, comment(?:list|form|s?area|box|aires?|arios?), kommentare?, disqus, respond, replies, (?:track|ping)backs?,
  cookies? ?(?:bar|banner|notice|law|modal|popup), consent, gdpr`);
const STRONG = words(String.raw`
  side ?bar, \w*footer, nav, navbar, navigation, menu, masthead, bread ?crumbs?, pagination, pager,
  shar(?:e|es|ing)\w*, social\w*, follow, likes?, rating, testimonials?,
  related\w*, recommend(?:ed|ations?), recirc\w*, popular, trending, most (?:read|viewed),
  more (?:stories|news|posts|articles|from), read ?(?:more|next|also), see also,
  next (?:post|article|story|up), prev, previous,
  news ?letters?, subscri(?:be|ption)s?, sign ?up, opt ?in, log ?in, paywall, donat(?:e|ion), modal, pop ?up, overlay,
  ads?, adv, advert\w*, ad(?:sense|sbygoogle|slot|unit|box), dfp, sponsor(?:ed|s)?, promo\w*,
  by ?line\w*, authors?, bio, dateline, timestamp, tags, tag (?:list|cloud), copyright,
  sr only, screen reader\w*, visually ?hidden, skip link, no ?print, no ?content`);
const WEAK = words(String.raw`
  (?:sub|post)?meta, metadata, post ?info, dates?, published, updated, posted, time, categor(?:y|ies), labels,
  kicker, eyebrow, rubric, \w*toc, table of contents, disclaimer, disclosure, notice, outro, print, feedback,
  cta, call ?to ?action, banner, ^widget, teaser, rail, aside, gallery, slideshow, carousel, player, cookies?,
  toolbar, tools, actions, controls?, btn, button, search, tooltip, dialog, \w*popup, ^hidden, ^hide`);
const CALLOUT = words("note, tip, warning, caution, danger, important, admonition, footnotes?");
const CONTENT = words("social (?:media )?embed, answer, faq, footnotes?");
/** Names that give an element's state, subject or style, rather than what it is. */
const DESCRIPTIVE =
  /^(?:is|not|show|tag|category|format|status|type|topic|term|overflow|group|peer)[-_]|[:[]|enabled|disabled/;
/** What follows these is something that the element has: "layout with sidebar". */
const POSSESSION = /(?:^| )(?:has|with|without|no(?! print| content)) .*/;
/** An id of four words or more was made from a heading's text. */
const SLUG = /^(?:[^-]+-){3}/;

const MIN_NOTE_LENGTH = 400;
/** How many siblings away a note's paragraphs can be. */
const NOTE_REACH = 5;
const MAX_NOTE_LINK_DENSITY = 0.2;
const MAX_NAME_LENGTH = 100;
const MAX_GRADED_NAMES = 20_000;
const gradedNames = new Map<string, Suspicion>();

export function suspicionOf(node: HtmlNode): Suspicion {
  const { role, itemprop, class: classes, id } = node.attributes;
  if (isCallout(node)) return NONE;
  if (FIRM_TAGS.has(node.tag) && !isSideNote(node)) return { grade: Grade.firm, rule: `is a <${node.tag}>` };
  if (role && FIRM_ROLES.has(role)) return { grade: Grade.firm, rule: `has the role ${role}` };
  const isProperty = itemprop && STRONG_PROPERTIES.test(itemprop);
  let suspicion: Suspicion = isProperty ? { grade: Grade.strong, rule: `is the property ${itemprop}` } : NONE;
  if (node.tag === "aside") suspicion = { grade: Grade.weak, rule: "is a short <aside>" };
  const names = id && isNamedAfterText(node, id) ? classes : namesOf(node);
  for (const name of names ? names.split(/\s+/) : []) {
    const named = suspicionOfName(name);
    if (named.grade > suspicion.grade) suspicion = named;
  }
  return suspicion.grade === Grade.weak && HEADING_TAGS.has(node.tag) ? NONE : suspicion;
}

function suspicionOfName(written: string): Suspicion {
  const known = gradedNames.get(written);
  if (known !== undefined || written.length > MAX_NAME_LENGTH) return known ?? NONE;
  // A copy, since a slice of the page would keep the whole page in memory.
  const name = Buffer.from(written).toString();
  const grade = DESCRIPTIVE.test(name) ? Grade.none : gradeWords(splitName(name).replace(POSSESSION, ""));
  const suspicion = grade === Grade.none ? NONE : { grade, rule: `is named "${name}"` };
  if (gradedNames.size >= MAX_GRADED_NAMES) gradedNames.clear();
  gradedNames.set(name, suspicion);
  return suspicion;
}

function gradeWords(name: string): Suspicion["grade"] {
  if (CONTENT.test(name)) return Grade.none;
  if (FIRM.test(name)) return Grade.firm;
  if (STRONG.test(name)) return Grade.strong;
  return WEAK.test(name) ? Grade.weak : Grade.none;
}

/** Manuals put their notes and warnings in an `aside`. */
function isCallout(node: HtmlNode): boolean {
  return node.tag === "aside" && CALLOUT.test(splitName(`${namesOf(node)} ${node.attributes.role ?? ""}`));
}

/** An `aside` between two paragraphs is often the author's own. */
function isSideNote(node: HtmlNode): boolean {
  if (node.tag !== "aside" || !node.parent || linkDensity(node) > MAX_NOTE_LINK_DENSITY) return false;
  if (node.textLength < MIN_NOTE_LENGTH) return false;
  const isParagraph = (child: HtmlChild): boolean => isNode(child) && child.tag === "p";
  const siblings = node.parent.children;
  const place = siblings.indexOf(node);
  const [before, after] = [
    siblings.slice(Math.max(0, place - NOTE_REACH), place),
    siblings.slice(place, place + NOTE_REACH),
  ];
  return before.some(isParagraph) && after.some(isParagraph);
}

/** The id of a section called "Navigation" does not make it the site's. */
function isNamedAfterText({ tag, children }: HtmlNode, id: string): boolean {
  if (HEADING_TAGS.has(tag) || SLUG.test(id)) return true;
  const first = children.find((child) => isNode(child) && child.textLength > 0);
  const isHeaded = isNode(first) && HEADING_TAGS.has(first.tag) && !FIRM.test(id);
  return isHeaded && lettersOf(textOf(first)) === lettersOf(id);
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^a-z]+/g, "");
}

/** "postMeta_share-bar" is "post meta share bar". */
function splitName(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])|[^a-zA-Z\d]+/g, " ").toLowerCase();
}

function words(list: string): RegExp {
  return new RegExp(`(?:^| )${anyOf(list)}(?: |$)`);
}
