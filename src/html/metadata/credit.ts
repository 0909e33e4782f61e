import { anyOf } from "../any-of.ts";
import { monthOf } from "./months.ts";

const BY = anyOf("by, von, par, por, door, av, af, przez");
const LABEL = anyOf(String.raw`
  autor(?:in|a|en|ka)?, authors?, auteure?, autore, автор, (?:texte?|words|redaktion)(?: ?(?:&|/|und|and|et) ?\p{L}+)?(?= ?:)`);
/** What can come before "by": a date or a verb, but not a given name, as in "Otto von Guericke". */
const PREAMBLE = anyOf(String.raw`
  .{0,40}\d.{0,16}\s, .{0,60}\s(?=by[\s:]), eine? \p{L}+\s, (?:text|artikel|beitrag|kommentar|interview)\s?,
  (?:geschrieben|verfasst|veröffentlicht|erstellt|gepostet|gespeichert|publiziert)\s,
  (?:écrit|publié|posté|rédigé|escrito|publicado|geschreven|skrevet|skriven)\s`);
const LEAD_IN = new RegExp(
  String.raw`^${PREAMBLE}?(?:${BY}|${LABEL})(?: ?:\s*|\s+)|^(?:作者|记者|記者|文)\s?[:：/／]\s?`,
  "iu",
);
const OTHER_CREDIT = /photo|foto|image|bild|illustrat|powered|sponsor|presented|review|design|translat|edited|checked/i;
/** What follows the names on their line: a separator, a date, a role or an address. */
const TRAILERS = String.raw`
  [|•·@(\n»—], \s[-–/]\s, \s\d, \s\p{L}+\.? \d\d?[,]? \d{4}, \s(?:on|am|in|at|for|für|under|unter)\b, \s(?:le|el) \d,
  \s(?:[Uu]pdated|[Pp]ublished|[Pp]osted|[Vv]eröffentlicht|[Aa]ktualisiert)\b`;
const TRAILER = new RegExp(anyOf(TRAILERS), "u");
const NOT_NAMES = String.raw`
  www\..*, .*[/{}$:].*, \P{L}*, admin(?:istrator)?, authors?, autor(?:in|en)?, (?:\p{L}+ )?${BY}, unknown, no author,
  follow, log ?in, posted, (?:ph|f)otos?\b.*, (?:about|über|more|all|view|zu[mr]) .*`;
const NOT_A_NAME = new RegExp(`^${anyOf(NOT_NAMES)}$`, "iu");
const BETWEEN_NAMES = /\s*,\s*| (?:and|und|&|y|et) /;
/** Capitalized words, with the small ones that names have between them. */
const FULL_NAME = /^\p{Lu}[\p{L}.'’-]*(?: (?:\p{Ll}{1,3}\.? ){0,2}\p{Lu}[\p{L}.'’-]*){1,3}$/u;
const AFFILIATION = /\.[a-z]{2,3}$|^\p{Ll}+(?: \p{Ll}|$)|[Rr]edakt|[Ee]ditor|[Rr]eporter|[Cc]orrespondent|[Ww]riter/u;
const MAX_NAME_WORDS = 6;
const MAX_CREDIT_LENGTH = 600;

/** The names in a credit such as "Posted by A. Writer on 3 May", or "". */
export function nameIn(credit: string): string {
  if (credit.length > MAX_CREDIT_LENGTH || /^https?:/.test(credit)) return "";
  const [written] = credit.replace(LEAD_IN, "").split(TRAILER);
  const names = withoutAffiliation(written.replace(/^[\s,:;–-]+|[\s,:;–-]+$/g, ""));
  const isWordy = names.split(BETWEEN_NAMES).some((name) => name.split(" ").length > MAX_NAME_WORDS);
  const isDay = /^\d\d?\.? /.test(names) && monthOf(names.split(" ")[1]) > 0;
  return isWordy || isDay || NOT_A_NAME.test(names) ? "" : names;
}

/** Whether a line says who wrote the text, and not who took a picture or made the site. */
export function isCredit(line: string): boolean {
  const leadIn = LEAD_IN.exec(line)?.[0];
  if (leadIn === undefined || (OTHER_CREDIT.test(leadIn) && !/^(?:text|words|written)/i.test(leadIn))) return false;
  const name = nameIn(line);
  // After a verb, one word in lower case is a user's name.
  return /^[\p{Lu}\p{Lo}]/u.test(name) || (/^(?:posted|published|ge\p{L}+t) /iu.test(leadIn) && /^\S+$/.test(name));
}

export function startsWithFullName(names: string): boolean {
  return FULL_NAME.test(names.split(BETWEEN_NAMES)[0]);
}

/** Whether it reads as words of a sentence: it has a longer one in lower case among others. */
export function isPhrase(names: string): boolean {
  return names.includes(" ") && /(?:^| )\p{Ll}{4,}(?: |,|$)/u.test(names);
}

/** Cuts a role or an agency from after a name: "A. Writer, Science Editor". */
function withoutAffiliation(names: string): string {
  const parts = names.split(",");
  const end = parts.findIndex((part, index) => index > 0 && AFFILIATION.test(part.trim()));
  return end > 0 && startsWithFullName(names) ? parts.slice(0, end).join(",").trim() : names;
}
