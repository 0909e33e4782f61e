import type { Grey } from "../../pixels/grey.ts";

/** In heights of a letter. Serifs that touch make level strokes too, but shorter ones. */
const MIN_LEVEL_LENGTH = 4;
const MIN_PLUMB_LENGTH = 1.6;
/** A shorter plumb stroke that ends on no level rule may be the stem of a large letter. */
const MIN_LONE_PLUMB_LENGTH = 7;
const MAX_THICKNESS = 0.3;

interface Unruled {
  /** For finding letters, which a rule would tie together. */
  withoutAny: Grey;
  /** For reading them. An underline hinders that less than the letters' feet that go with it. */
  withoutPlumb: Grey;
}

/** Copies without the long thin strokes. Where a letter crosses one, it stays. */
export function eraseRules({ width, height, data }: Grey, letterHeight: number, inkLevel: number): Unruled {
  const [withoutAny, withoutPlumb] = [0, 0].map(() => ({ width, height, data: new Uint8Array(data) }));
  const most = Math.ceil(MAX_THICKNESS * letterHeight);
  function eraseAcross(i: number, step: number): void {
    let [first, last] = [i, i];
    while (data[first - step] <= inkLevel && last - first < most * step) first -= step;
    while (data[last + step] <= inkLevel && last - first < most * step) last += step;
    if (last - first >= most * step) return;
    // The stroke's grey fringe goes with it.
    for (let at = first - step; at <= last + step; at += step) {
      withoutAny.data[at] = 255;
      if (step === 1) withoutPlumb.data[at] = 255;
    }
  }
  const plumbs: { end: number; length: number }[] = [];
  const plumbLengths = new Int32Array(width);
  for (let y = 0; y < height; y++) {
    for (let x = 0, i = y * width, length = 0; x < width; x++, i++) {
      if (data[i] <= inkLevel && x < width - 1 && y < height - 1) {
        length++;
        plumbLengths[x]++;
        continue;
      }
      if (length >= MIN_LEVEL_LENGTH * letterHeight) {
        for (let back = length; back > 0; back--) eraseAcross(i - back, width);
      }
      length = 0;
      if (plumbLengths[x] === 0) continue;
      if (plumbLengths[x] >= MIN_PLUMB_LENGTH * letterHeight) plumbs.push({ end: i, length: plumbLengths[x] });
      plumbLengths[x] = 0;
    }
  }
  const side = Math.round(letterHeight / 2);
  const isLevelRule = (i: number): boolean => data[i] <= inkLevel && withoutAny.data[i] > inkLevel;
  const endsOnRule = ({ end, length }: (typeof plumbs)[number]): boolean =>
    [1, 2, length - 1, length].some(
      (up) => isLevelRule(end - up * width - side) || isLevelRule(end - up * width + side),
    );
  const rules = plumbs.filter((plumb) => plumb.length >= MIN_LONE_PLUMB_LENGTH * letterHeight || endsOnRule(plumb));
  for (const { end, length } of rules) for (let up = length; up > 0; up--) eraseAcross(end - up * width, 1);
  return { withoutAny, withoutPlumb };
}
