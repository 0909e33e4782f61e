import { anyOf } from "../any-of.ts";
import { contains, type HtmlNode, rawText } from "../markup/node.ts";
import { type Clues, distinct, metaValues, tidy } from "./clues.ts";
import { byNearness, linesNear } from "./near-headline.ts";
import { squash } from "./title.ts";

const AUTHOR_META =
  "author article:author citation_author dc.creator dcterms.creator parsely-author sailthru.author byl".split(" ");
const LEAD_IN = anyOf("by, von, par, por, door, av, przez, autor(?:in|a|en)?, authors?, auteur, texte?(?= ?:), автор");
/** What can come before the lead-in: a date or a verb, but not a given name, as in "Otto von Guericke". */
const PREAMBLE = anyOf(String.raw`
  .{0,40}\d.{0,16}\s, .{0,60}\s(?=by\s),
  (?:ein )?(?:geschrieben|verfasst|veröffentlicht|erstellt|gepostet|text|artikel|beitrag|kommentar|interview)\s,
  (?:écrit|publié|posté|rédigé|escrito|publicado|geschreven|skrevet|skriven)\s`);
const LEADING_WORDS = new RegExp(String.raw`^${PREAMBLE}?${LEAD_IN}(?: ?:\s*|\s+)|^作者[:：]`, "iu");
const NOT_AN_AUTHOR_CREDIT = /photo|foto|image|bild|illustrat|powered|sponsor|presented|review|design|translat/i;
/** What follows the names on their line: a separator, a date, a role or an address. */
const TRAILERS = String.raw`
  [|•·@(\n], \s[-–—/]\s, \s\d, \s\p{L}+\.? \d\d?[,]? \d{4}, \s(?:on|am|in|at|for|für)\b, \s(?:le|el) \d,
  \s(?:[Uu]pdated|[Pp]ublished|[Pp]osted|[Vv]eröffentlicht|[Aa]ktualisiert)\b`;
const TRAILER = new RegExp(anyOf(TRAILERS), "u");
const NOT_NAMES = String.raw`
  www\..*, .*[/{}].*, \P{L}*, admin(?:istrator)?, authors?, autor(?:in|en)?, by, von, unknown, no author, follow,
  posted, (?:ph|f)otos?\b.*, (?:about|über|more|all|view) .*`;
const NOT_A_NAME = new RegExp(`^${anyOf(NOT_NAMES)}$`, "iu");
const MAX_BYLINE_LENGTH = 150;
const MAX_NAME_WORDS = 6;
const MAX_CREDIT_LENGTH = 600;
const MAX_CANDIDATES = 32;
/** How many elements apart the authors of one byline can be. */
const COAUTHOR_REACH = 20;

/** Every author, from the first source that names one other than the site itself. */
export function findByline(clues: Clues, headline: HtmlNode | undefined, siteNames: string[]): string | null {
  const sites = new Set(siteNames.map(squash));
  const sources = [
    () => clues.jsonLd.values("author"),
    ...AUTHOR_META.map((name) => () => metaValues(clues, name)),
    () => markedNames(clues, headline),
    () => creditedNames(clues, headline),
  ];
  let site: string | null = null;
  for (const source of sources) {
    const names = distinct(source().map(tidy).map(nameIn));
    const people = names.filter((name) => !sites.has(squash(name)));
    if (people.length) return people.join(", ");
    site ??= names[0] ?? null;
  }
  return site;
}

/** The name in a credit such as "Posted by A. Writer on 3 May", or "". */
function nameIn(credit: string): string {
  if (credit.length > MAX_CREDIT_LENGTH || /^https?:/.test(credit)) return "";
  const name = credit
    .replace(LEADING_WORDS, "")
    .split(TRAILER)[0]
    .replace(/^[\s,:;–-]+|[\s,:;–-]+$/g, "");
  const isWordy = name
    .split(/,| and | und | & | y | et /)
    .some((part) => part.trim().split(" ").length > MAX_NAME_WORDS);
  return isWordy || NOT_A_NAME.test(name) ? "" : name;
}

/** From the nearest element marked as an author's, and its neighbours that are marked alike. */
function markedNames(clues: Clues, headline: HtmlNode | undefined): string[] {
  const short = clues.authors.filter((node) => node.textLength <= MAX_BYLINE_LENGTH);
  const named = byNearness(short, headline)
    .slice(0, MAX_CANDIDATES)
    .map((node) => ({
      node,
      name: nameIn(linesOf(node)),
    }))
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

function creditedNames(clues: Clues, headline: HtmlNode | undefined): string[] {
  const isCredit = (line: string): boolean => {
    const leadIn = LEADING_WORDS.exec(line)?.[0];
    return leadIn !== undefined && !NOT_AN_AUTHOR_CREDIT.test(leadIn) && /^\p{Lu}/u.test(nameIn(line));
  };
  return linesNear(clues.page, headline).filter(isCredit).slice(0, 1);
}

function linesOf(node: HtmlNode): string {
  return rawText(node)
    .replace(/[^\S\n]+/g, " ")
    .trim();
}
