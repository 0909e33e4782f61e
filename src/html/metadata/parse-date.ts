import { toTimestamp } from "../../model/metadata.ts";
import { monthOf } from "./months.ts";
import { timeBeside } from "./parse-time.ts";
import { zoneOffset } from "./zones.ts";

/** Where a page is from, which settles what its dates leave open. */
export interface Origin {
  language: string | null;
  url?: string;
}

export interface PageDate {
  /** A UTC timestamp, or the date as it is written when its zone cannot be told. */
  value: string;
  /** In milliseconds. With such a zone, as if it were UTC. */
  time: number;
  isPlaced: boolean;
}

type Day = [year: number, month: number, day: number];

interface Pattern {
  pattern: RegExp;
  read(parts: string[], monthFirst: boolean): Day;
}

/** In the 2500s it is of the Buddhist era. */
const YEAR = "((?:1[89]|20|25)\\d\\d)";
const BUDDHIST_ERA = { from: 2500, lead: 543 };
/** The year before each era's first. */
const ERAS: Record<string, number> = { 令和: 2018, 平成: 1988, 民國: 1911, 民国: 1911 };
const MONTH = "([\\p{L}\\p{M}]{3,12}|(?:\\p{sc=Thai}{1,3}\\.){2})";
const PATTERNS: Pattern[] = [
  {
    pattern: new RegExp(`(?<!\\d)${YEAR} ?[-/.年년] ?(\\d\\d?) ?[-/.月월] ?(\\d\\d?)(?!\\d)[日일]?`, "g"),
    read: ([year, month, day]) => [+year, +month, +day],
  },
  {
    pattern: new RegExp(`^${YEAR}(\\d\\d)(\\d\\d)(?=$|T|\\d{4})`, "g"),
    read: ([year, month, day]) => [+year, +month, +day],
  },
  {
    pattern: new RegExp(
      `(?<!\\d)(\\d\\d?)(?:st|nd|rd|th|er|[.º°])?[ -]?(?:de |of )?${MONTH}\\.?,?[ -](?:del? |พ\\.ศ\\. ?)?${YEAR}(?!\\d)`,
      "giu",
    ),
    read: ([day, month, year]) => [+year, monthOf(month), +day],
  },
  {
    pattern: new RegExp(`(?<!\\p{L})(\\p{L}{3,12})\\.? (\\d\\d?)(?:st|nd|rd|th|\\.)?(?:, ?| )${YEAR}(?!\\d)`, "giu"),
    read: ([month, day, year]) => [+year, monthOf(month), +day],
  },
  {
    pattern: new RegExp(`(?<![\\d.])(\\d\\d?) ?([./|-]) ?(\\d\\d?) ?\\2 ?${YEAR}(?!\\d)`, "g"),
    read: ([first, separator, second, year], monthFirst) =>
      +second > 12 || (monthFirst && "/-".includes(separator) && +first <= 12)
        ? [+year, +first, +second]
        : [+year, +second, +first],
  },
  {
    pattern: /(?<![\d.])(\d\d)\.(\d\d)\.([0-3]\d)(?![\d.])/g,
    read: ([day, month, year]) => [2000 + +year, +month, +day],
  },
  {
    pattern: /(令和|平成|民國|民国) ?(\d{1,3}|元) ?年 ?(\d\d?) ?月 ?(\d\d?) ?日/g,
    read: ([era, year, month, day]) => [ERAS[era] + (+year || 1), +month, +day],
  },
];
/** As Java and `date` print it, with the year last. */
const YEAR_LAST = /\b([A-Z][a-z]{2}) +(\d\d?) (\d\d:\d\d:\d\d(?: [A-Z]{3,5})?(?: ?[+-][\d:]{4,5})?) (\d{4})\b/;
/** Arabic, Persian, Thai and full-width digits, each of which ends its code with its value. */
const OTHER_DIGITS = /[\u0660-\u0669\u06f0-\u06f9\u0e50-\u0e59\uff10-\uff19]/g;
const MINUTE = 60_000;

/** The first date in a text. One without a zone is UTC. Only American English reads 01/02/2024 with the month first. */
export function parseDate(written: string, origin: Origin): PageDate | undefined {
  const text = written
    .replace(OTHER_DIGITS, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(YEAR_LAST, "$1 $2 $4 $3");
  if (!/\d\d|年/.test(text)) return undefined;
  if (/^1\d{9}(?:\d{3})?$/.test(text)) return dateAt(Number(text.padEnd(13, "0")));
  const monthFirst = /^en(?:-us)?$/i.test(origin.language ?? "en");
  let first: { match: RegExpExecArray; midnight: number } | undefined;
  for (const { pattern, read } of PATTERNS) {
    if (first?.match.index === 0) break;
    // `matchAll` would copy the pattern, and compile its classes of letters again.
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const midnight = startOf(read(match.slice(1), monthFirst));
      if (midnight !== undefined && (!first || match.index < first.match.index)) first = { match, midnight };
    }
  }
  if (!first) return undefined;
  const { match, midnight } = first;
  const clock = timeBeside(text.slice(0, match.index), text.slice(match.index + match[0].length));
  if (!clock) return dateAt(midnight);
  const local = midnight + clock.minutes * MINUTE;
  const offset = typeof clock.zone === "number" ? clock.zone : zoneOffset(clock.zone, local, countriesOf(origin));
  return offset === undefined
    ? { value: `${match[0]} ${clock.text}`.trim(), time: local, isPlaced: false }
    : dateAt(local - offset * MINUTE);
}

function dateAt(time: number): PageDate | undefined {
  const value = toTimestamp(new Date(Math.round(time)));
  return value ? { value, time, isPlaced: true } : undefined;
}

/** By the domain first, since many sites anywhere say that they are in American English. */
function countriesOf({ language, url }: Origin): string[] {
  const domain = URL.parse(url ?? "")?.hostname.match(/\.([a-z]{2})$/)?.[1];
  const [, base, region] = /^([a-z]{2,3})\b(?:-[a-z]{4}\b)?(?:-([a-z]{2})\b)?/i.exec(language ?? "") ?? [];
  const spoken = region ?? (base && new Intl.Locale(base).maximize().region);
  return [domain, spoken].flatMap((country) => country?.toUpperCase() ?? []);
}

function startOf([year, month, day]: Day): number | undefined {
  const date = new Date(Date.UTC(year < BUDDHIST_ERA.from ? year : year - BUDDHIST_ERA.lead, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() : undefined;
}
