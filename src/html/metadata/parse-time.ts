import { isZoneName } from "./zones.ts";

interface TimeOfDay {
  /** After local midnight. */
  minutes: number;
  /** Minutes east of UTC, or a zone's name. */
  zone: number | string;
  /** As it is written. */
  text: string;
}

const CLOCK = String.raw`(?:(?<early>오전|上午|午前)|(?<late>오후|下午|午後))? ?(?<hour>\d\d?)(?:[:h時时시] ?|\.(?=\d\d ?(?:Uhr|[ap]\.?m|น|WI)))(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,]\d+)?)?[分분]?`;
const HALF = String.raw`(?: ?(?<half>[ap])\.?m\b\.?| Uhr)?`;
const ZONE = String.raw`(?: ?\(?(?:(?:GMT|UTC) ?(?=[+−-])|(?=[+−-]\d\d(?::?\d\d)?(?![\d:])))(?<sign>[+−-])(?<hours>\d\d?)(?::?(?<minutes>\d\d))?|,? ?\(?(?<name>[a-z]{2,5})\b\)?)?`;
const AFTER_DATE = new RegExp(
  String.raw`^(?:T|\.?[\s,|@·•/–-]{0,3}(?:(?:at|um|à|às|alle|om|a las|в|เวลา)\s)?)${CLOCK}${HALF}${ZONE}`,
  "i",
);
/** A weekday or "on" can stand between. */
const BEFORE_DATE = new RegExp(String.raw`(?<![\d:])${CLOCK}${HALF}${ZONE}[\s,|–-]{0,3}(?:\p{L}{2,9}\.?,? )?$`, "iu");
const MAX_TIME_LENGTH = 45;

/** The time that follows a date, or else stands just before it. */
export function timeBeside(before: string, after: string): TimeOfDay | undefined {
  const match = AFTER_DATE.exec(after) ?? BEFORE_DATE.exec(before.slice(-MAX_TIME_LENGTH));
  if (!match?.groups) return undefined;
  const { early, late, hour, minute, second = 0, half, sign, hours, minutes = 0, name = "" } = match.groups;
  if (+hour > 24 || +minute > 59) return undefined;
  const isLate = late !== undefined || half?.toLowerCase() === "p";
  const fullHour = early || late || half ? (+hour % 12) + (isLate ? 12 : 0) : +hour;
  const offset = sign ? (sign === "+" ? 1 : -1) * (+hours * 60 + +minutes) : 0;
  return {
    minutes: fullHour * 60 + +minute + +second / 60,
    zone: isZoneName(name) ? name : offset,
    text: match[0].replace(/^[\s,|T-]+/, ""),
  };
}
