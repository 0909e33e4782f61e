import { LRUCache } from "lru-cache";
import {
  findDescendant,
  HEADING_TAGS,
  type HtmlNode,
  isNode,
  namesOf,
  splitName,
  tagSet,
  textOf,
} from "../tree/node.ts";

/**
 * How firmly an element's markup says that it is not part of an article. Wrappers of the article carry such names
 * too ("has-sidebar"), so the size of an element decides what each grade means.
 */
export const Suspicion = { none: 0, weak: 1, strong: 2, firm: 3 } as const;
export type Suspicion = (typeof Suspicion)[keyof typeof Suspicion];

const FURNITURE_TAGS = tagSet("nav aside footer dialog menu label fieldset");
const FURNITURE_ROLES =
  tagSet(`navigation banner complementary contentinfo dialog alertdialog menu menubar search toolbar
  tablist tooltip`);
const FURNITURE_PROPERTIES = /\b(?:author|datePublished|dateModified|publisher|keywords|breadcrumb|comment)\b/;

function words(list: string): RegExp {
  return new RegExp(
    `(?:^| )(?:${list
      .trim()
      .split(/\s*,\s*/)
      .join("|")})(?: |$)`,
  );
}

const FIRM = words(`comments?, comment(?:list|form|s?area|box|aires?|arios?), kommentare?, disqus, respond, replies,
  trackbacks?, pingbacks?, cookie(?:s|bar|banner|notice)? (?:bar|banner|notice|consent|law|modal|popup), cookiebanner, consent, gdpr`);
const STRONG = words(`
  side ?bar, \\w*footer, nav, navbar, navigation, menu, masthead, bread ?crumbs?, pagination, pager,
  shar(?:e|es|ing)\\w*, social\\w*, follow, likes?, reactions?, rating,
  related\\w*, recommend(?:ed|ations?), recirc\\w*, popular, trending, most (?:read|viewed), more (?:stories|news|posts|articles|from|on),
  read (?:more|next|also), readmore, see also, also (?:read|like), up next, next (?:post|article|story|up), prev, previous,
  news ?letters?, subscri(?:be|ption)s?, sign ?up, opt ?in, log ?in, paywall, donat(?:e|ion),
  ads?, adv, advert\\w*, adsense, ad(?:s?bygoogle|slot|unit|box), dfp, sponsor(?:ed|s)?, promo\\w*,
  cookies?, modal, pop ?up, overlay,
  by ?line\\w*, testimonials?, authors?, bio, dateline, timestamp, tags, tag (?:list|cloud), copyright,
  sr only, screen reader\\w*, visually ?hidden, skip link, no ?print, no ?content, editsection`);
const WEAK = words(`
  (?:sub|post)?meta, metadata, post ?info, dates?, call ?to ?action, print block, toast, notice, published, updated, posted, time, categor(?:y|ies), labels,
  cta, banner, ^widget, teaser, toolbar, tools, actions, btn, button, search, print, feedback, disclaimer, disclosure,
  \\w*toc, table of contents, gallery, slideshow, carousel, player, tooltip, ^hidden, ^hide, rail, aside, outro, kicker, eyebrow, rubric,
  controls?, dialog, \\w*popup`);
/** Names that give an element's state, subject or style, rather than what it is. */
const DESCRIPTIVE =
  /^(?:is|not|show|tag|category|format|status|type|topic|term|overflow|group|peer)[-_]|[:[]|enabled|disabled/;
/** What follows these is something that the element has: "layout with sidebar". */
const POSSESSION = /(?:^| )(?:has|with|without|no(?! print| content)) .*/;
const CONTENT = words("social (?:media )?embed, answer, faq, footnotes?");
/** An id of this many words was made from a heading's text ("related-work-on-tides"). */
const SLUG = /^(?:[^-]+-){3}/;

const CAPTION = /caption|credit(?![-_ ]?card)|cutline/i;
const MAX_CAPTION_LENGTH = 500;
const MAX_FIGURE_ELEMENTS = 100;
const TEXT_FIGURE_TAGS = tagSet("blockquote pre table");

const suspicionByName = new LRUCache<string, Suspicion>({ max: 20_000 });

export function suspicionOf(node: HtmlNode): Suspicion {
  const { role, itemprop, class: classes, id } = node.attributes;
  const names =
    id && (HEADING_TAGS.has(node.tag) || SLUG.test(id) || isNamedAfterHeading(node, id)) ? classes : namesOf(node);
  let suspicion: Suspicion = Suspicion.none;
  if (FURNITURE_TAGS.has(node.tag) || (role && FURNITURE_ROLES.has(role))) return Suspicion.firm;
  if (itemprop && FURNITURE_PROPERTIES.test(itemprop)) suspicion = Suspicion.strong;
  for (const name of names ? names.split(/\s+/) : []) {
    const named = suspicionOfName(name);
    if (named > suspicion) suspicion = named;
  }
  return suspicion === Suspicion.weak && HEADING_TAGS.has(node.tag) ? Suspicion.none : suspicion;
}

function suspicionOfName(name: string): Suspicion {
  let suspicion = suspicionByName.get(name);
  if (suspicion === undefined) {
    suspicion = DESCRIPTIVE.test(name) ? Suspicion.none : gradeWords(splitName(name).replace(POSSESSION, ""));
    suspicionByName.set(name, suspicion);
  }
  return suspicion;
}

function gradeWords(name: string): Suspicion {
  if (CONTENT.test(name)) return Suspicion.none;
  if (FIRM.test(name)) return Suspicion.firm;
  if (STRONG.test(name)) return Suspicion.strong;
  return WEAK.test(name) ? Suspicion.weak : Suspicion.none;
}

function isNamedAfterHeading({ children: [first] }: HtmlNode, id: string): boolean {
  const isHeaded = isNode(first) && HEADING_TAGS.has(first.tag) && !FIRM.test(id);
  return isHeaded && splitName(textOf(first)).trim() === splitName(id);
}

/** Many sites mark the words under a picture by a class alone. Those of a quotation, table or listing are text. */
export function isPictureCaption(node: HtmlNode): boolean {
  const isNamed = node.textLength <= MAX_CAPTION_LENGTH && CAPTION.test(node.attributes.class ?? "");
  if (node.tag !== "figcaption" && (!isNamed || findDescendant(node, ({ tag }) => tag === "img"))) return false;
  const figure = node.parent;
  const isSmall = figure && figure.lastIndex - figure.index < MAX_FIGURE_ELEMENTS;
  return !((isSmall || figure?.tag === "figure") && findDescendant(figure, ({ tag }) => TEXT_FIGURE_TAGS.has(tag)));
}
