const LANGUAGES = "en de de-AT fr es pt it nl sv da nb pl cs ro tr id ru uk el fi th ar hi".split(" ");

let months: Map<string, number> | undefined;

/** From 1, for a month's name in full or abbreviated, in one of the common languages of the web; else 0. */
export function monthOf(name: string): number {
  months ??= listMonths();
  return months.get(name.toLowerCase().replaceAll(".", "")) ?? 0;
}

function listMonths(): Map<string, number> {
  const names = new Map<string, number>([["sept", 9]]);
  for (const language of LANGUAGES) {
    for (const month of ["long", "short"] as const) {
      // With a day, so that languages which inflect the month give the form that a date has.
      const format = new Intl.DateTimeFormat(language, { day: "numeric", month, timeZone: "UTC" });
      for (let index = 0; index < 12; index++) {
        const part = format.formatToParts(Date.UTC(2000, index)).find(({ type }) => type === "month");
        const name = part?.value.toLowerCase().replaceAll(".", "");
        if (name && !names.has(name)) names.set(name, index + 1);
      }
    }
  }
  return names;
}
