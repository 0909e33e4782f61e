/** Hours east of UTC, and the names that have only that meaning. */
const FIXED = `-10 HST, -9 AKST, -8 AKDT, -7 PDT MST, -6 MDT, -5 EST COT PET, -4 EDT CLT VET BOT, -3.5 NST, -3 ADT BRT ART UYT
  CLST, -2.5 NDT, 0 UTC UT GMT WET, 1 CET MEZ MET WEST WAT, 2 CEST MESZ MEST EET SAST CAT, 3 EEST MSK EAT TRT IDT, 3.5 IRST,
  4.5 AFT, 5 PKT, 5.5 SLST, 5.75 NPT, 6.5 MMT, 7 ICT WIB, 8 HKT SGT MYT PHT AWST WITA, 9 JST KST WIT, 9.5 ACST, 10 AEST,
  10.5 ACDT, 11 AEDT, 12 NZST, 13 NZDT`;
const OFFSETS = new Map(
  FIXED.split(",").flatMap((entry) => {
    const [hours, ...names] = entry.trim().split(/\s+/);
    return names.map((name): [string, number] => [name, Number(hours)]);
  }),
);
/** The hours that a name means in each country. Elsewhere it means `usual`, if one meaning is far the commonest. */
const BY_COUNTRY: Record<string, Record<string, number>> = {
  CST: { CN: 8, TW: 8, HK: 8, MO: 8, SG: 8, US: -6, CA: -6, MX: -6, CU: -5 },
  CDT: { CU: -4, usual: -5 },
  PST: { PH: 8, PK: 5, usual: -8 },
  BST: { BD: 6, usual: 1 },
  IST: { IN: 5.5, IL: 2, IE: 1 },
  AST: { CA: -4, PR: -4, DO: -4, SA: 3, QA: 3, KW: 3, BH: 3, IQ: 3 },
  GST: { usual: 4 },
};
/** These follow daylight saving. */
const SEASONAL: Record<string, string> = {
  ET: "America/New_York",
  CT: "America/Chicago",
  MT: "America/Denver",
  PT: "America/Los_Angeles",
  AET: "Australia/Sydney",
};
const LIKE_A_ZONE = /^[A-Z]{2,4}T$/;

export function isZoneName(name: string): boolean {
  return OFFSETS.has(name) || name in SEASONAL || LIKE_A_ZONE.test(name);
}

/** Minutes east of UTC around the given time. Undefined for a name that is unknown, or that the countries leave open. */
export function zoneOffset(name: string, time: number, countries: string[]): number | undefined {
  if (name in SEASONAL) {
    const format = new Intl.DateTimeFormat("en", { timeZone: SEASONAL[name], timeZoneName: "shortOffset" });
    const hoursAt = (moment: number): number => Number(format.format(moment).split("GMT")[1]);
    return hoursAt(time - hoursAt(time) * 3_600_000) * 60;
  }
  const meanings = [...countries, "usual"].map((country) => BY_COUNTRY[name]?.[country]);
  const hours = OFFSETS.get(name) ?? meanings.find((meaning) => meaning !== undefined);
  return hours === undefined ? undefined : hours * 60;
}
