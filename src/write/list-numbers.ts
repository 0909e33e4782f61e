const LIST_NUMBER = /^(\d{1,9})[.)]$/;
const TELLING = /[\p{L}\p{N}☐☑☒✗✘]/u;

/** The number of an item that Markdown and HTML can count. They count on from `previous`, if there is one. */
export function countedNumber(marker: string, previous: number | undefined): number | undefined {
  const digits = LIST_NUMBER.exec(marker)?.[1];
  if (digits === undefined) return undefined;
  return previous === undefined || previous + 1 === Number(digits) ? Number(digits) : undefined;
}

/** A marker that says more than a bullet does, and has to be kept as text where it cannot be counted. */
export function isTellingMarker(marker: string): boolean {
  return TELLING.test(marker);
}
