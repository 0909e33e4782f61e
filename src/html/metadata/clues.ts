import { decodeHTML } from "entities/decode";
import { collapseSpace, type HtmlNode, type HtmlPage, namesOf } from "../markup/node.ts";
import { JsonLd } from "./json-ld.ts";

/** Everything in a page that can hold metadata, gathered in one pass. */
export interface Clues {
  page: HtmlPage;
  jsonLd: JsonLd;
  /** The contents of `<meta>` elements, by lower-case name. */
  meta: Map<string, string[]>;
  title: HtmlNode | undefined;
  /** `link` and `a` elements, by each word of their `rel`. */
  related: Map<string, HtmlNode[]>;
  headings: HtmlNode[];
  /** Elements whose markup suggests an author, and those where it suggests a date. */
  authors: HtmlNode[];
  dates: HtmlNode[];
}

/** A longer value is data for a script. */
const MAX_META_LENGTH = 5000;
const HEADLINE_TAG = /^h[1-3]$/;
const AUTHOR_NAME =
  /author|auteur|autor(?!e[sp]|i[zt]|o)|by-?_?line|writer|written|posted-?_?by|verfasser|creator|firma|submitted|user-?name|\bfn\b/i;
const AUTHOR_LINK =
  /\/(?:authors?|autor(?:en|es|in)?|auteurs?|by|writers?|contributors?|staff|profile?|journalists?)\/[^/]/i;
const DATE_NAME = /(?<!up|vali|candi)date|datum|fecha|publish|posted|time(?!line|r)|created/i;

export function gatherClues(page: HtmlPage): Clues {
  const scripts: HtmlNode[] = [];
  const clues: Omit<Clues, "jsonLd"> = {
    page,
    meta: new Map(),
    title: undefined,
    related: new Map(),
    headings: [],
    authors: [],
    dates: [],
  };
  for (const node of page.nodes) {
    const { tag, attributes } = node;
    if (tag === "script" && !attributes.type?.startsWith("math")) scripts.push(node);
    else if (tag === "title") clues.title ??= node;
    else if (tag === "meta") addMeta(clues.meta, node);
    else if (attributes.rel)
      for (const rel of attributes.rel.toLowerCase().split(/\s+/)) addTo(clues.related, rel, node);
    if (!node.textLength && tag !== "time" && (tag === "meta" || !(attributes.content ?? attributes.title))) continue;

    if (node.textLength && HEADLINE_TAG.test(tag)) clues.headings.push(node);
    const property = attributes.itemprop ?? attributes.property ?? attributes["data-testid"];
    const names = property ? `${namesOf(node)} ${property}` : namesOf(node);
    const isAuthorLink = tag === "a" && (attributes.rel === "author" || AUTHOR_LINK.test(attributes.href ?? ""));
    if (isAuthorLink || (names && AUTHOR_NAME.test(names))) clues.authors.push(node);
    if (tag === "time" || (names && DATE_NAME.test(names))) clues.dates.push(node);
  }
  return { ...clues, jsonLd: new JsonLd(scripts) };
}

/** The contents of every `<meta>` with one of these names, in the order of the names. */
export function metaValues(clues: Clues, ...names: string[]): string[] {
  return names.flatMap((name) => clues.meta.get(name) ?? []);
}

/** The contents of the first `<meta>` name that fits a pattern. */
export function metaValuesLike(clues: Clues, pattern: RegExp): string[] {
  for (const [name, values] of clues.meta) if (pattern.test(name)) return values;
  return [];
}

/** Templates often escape a value twice, or leave markup in it. */
export function tidy(value: string): string {
  return collapseSpace(decodeHTML(value).replace(/<\/?(?:a|b|br|em|i|p|span|strong)(?: [^<>]*)?\/?>/gi, "")).trim();
}

/** The values without blanks and, ignoring case, without repeats. */
export function distinct(values: string[]): string[] {
  const seen = new Set([""]);
  return values.filter((value) => !seen.has(value.toLowerCase()) && seen.add(value.toLowerCase()));
}

function addMeta(meta: Map<string, string[]>, { attributes }: HtmlNode): void {
  const content = attributes.content?.trim();
  if (!content || content.length > MAX_META_LENGTH) return;
  const names = [attributes.property, attributes.name, attributes.itemprop, attributes["http-equiv"]];
  for (const name of new Set(names)) if (name) addTo(meta, name.trim().toLowerCase(), content);
}

function addTo<Value>(map: Map<string, Value[]>, key: string, value: Value): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}
