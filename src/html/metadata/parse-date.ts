import { toTimestamp } from "../../model/metadata.ts";
import { monthOf } from "./months.ts";

type Day = [year: number, month: number, day: number];

interface Pattern {
  pattern: RegExp;
  read(parts: string[], monthFirst: boolean): Day;
}

const YEAR = "((?:1[89]|20)\\d\\d)";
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
      `(?<!\\d)(\\d\\d?)(?:st|nd|rd|th|er|[.º°])?[ -]?(?:de |of )?(\\p{L}{3,12})\\.?,?[ -](?:del? )?${YEAR}(?!\\d)`,
      "giu",
    ),
    read: ([day, month, year]) => [+year, monthOf(month), +day],
  },
  {
    pattern: new RegExp(`(?<!\\p{L})(\\p{L}{3,12})\\.? (\\d\\d?)(?:st|nd|rd|th|\\.)?(?:, ?| )${YEAR}(?!\\d)`, "giu"),
    read: ([month, day, year]) => [+year, monthOf(month), +day],
  },
  {
    pattern: new RegExp(`(?<![\\d.])(\\d\\d?)([./-]) ?(\\d\\d?)\\2 ?${YEAR}(?!\\d)`, "g"),
    read: ([first, separator, second, year], monthFirst) =>
      +second > 12 || (monthFirst && separator !== "." && +first <= 12)
        ? [+year, +first, +second]
        : [+year, +second, +first],
  },
  {
    pattern: /(?<![\d.])(\d\d)\.(\d\d)\.([0-3]\d)(?![\d.])/g,
    read: ([day, month, year]) => [2000 + +year, +month, +day],
  },
];
const TIME =
  /^(?:T|[\s,|@–-]{0,3}(?:(?:at|um|à|a las)\s)?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s?(?:([ap])\.?m\b\.?)?\s?(?:(?:GMT|UTC)?([+-])(\d\d):?(\d\d)?|([A-Z]{2,4})\b)?/i;
/** Hours east of UTC, for the abbreviations that have one meaning. */
const ZONES = new Map(
  Object.entries({
    EST: -5,
    EDT: -4,
    CST: -6,
    CDT: -5,
    MST: -7,
    MDT: -6,
    PST: -8,
    PDT: -7,
    CET: 1,
    CEST: 2,
    MEZ: 1,
    MESZ: 2,
    BST: 1,
    JST: 9,
  }),
);
const MINUTE = 60_000;

/**
 * The first date in a text, as a UTC timestamp. One without a zone is UTC.
 * `language` settles 01/02/2024, which only American English reads with the month first.
 */
export function parseDate(text: string, language: string | null): string | undefined {
  if (!/\d\d/.test(text)) return undefined;
  if (/^1\d{9}(?:\d{3})?$/.test(text)) return toTimestamp(new Date(Number(text.padEnd(13, "0"))));
  const monthFirst = /^en(?:-us)?$/i.test(language ?? "en");
  let first: { index: number; time: number } | undefined;
  for (const { pattern, read } of PATTERNS) {
    for (const match of text.matchAll(pattern)) {
      const midnight = startOf(read(match.slice(1), monthFirst));
      if (midnight === undefined || (first && first.index <= match.index)) continue;
      first = { index: match.index, time: midnight + minutesInto(text.slice(match.index + match[0].length)) * MINUTE };
    }
  }
  return first && toTimestamp(new Date(Math.round(first.time)));
}

function startOf([year, month, day]: Day): number | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() : undefined;
}

/** Minutes after midnight UTC of the time that a text starts with. */
function minutesInto(text: string): number {
  const match = TIME.exec(text);
  if (!match) return 0;
  const [, hour, minute, second = "0", half, sign, zoneHours, zoneMinutes = "0", zone = ""] = match;
  if (+hour > 24 || +minute > 59) return 0;
  const hours = half ? (+hour % 12) + (half.toLowerCase() === "p" ? 12 : 0) : +hour;
  const offset = sign ? (sign === "-" ? -1 : 1) * (+zoneHours * 60 + +zoneMinutes) : (ZONES.get(zone) ?? 0) * 60;
  return hours * 60 + +minute + +second / 60 - offset;
}
