import { ImageKind, type ImageSamples } from "./names.ts";

/** Told why a picture, or a part of it, is not drawn. */
export type OnDamage = (reason: string) => void;

const SIDE = 128;
const GREY = 128;
/** What lies beneath stays legible. */
const [FILL_ALPHA, LINE_ALPHA] = [64, 224];

/** A crossed grey box. pdf.js reads its samples only to paint them, so one that is out of sight goes unreported. */
export function placeholder(reason: string, onDamage: OnDamage): ImageSamples {
  let data: Uint8Array | undefined;
  return {
    width: SIDE,
    height: SIDE,
    kind: ImageKind.RGBA_32BPP,
    interpolate: true,
    get data(): Uint8Array {
      if (!data) onDamage(reason);
      data ??= crossedBox();
      return data;
    },
  };
}

function crossedBox(): Uint8Array {
  const data = new Uint8Array(SIDE * SIDE * 4).fill(GREY);
  const last = SIDE - 1;
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const isLine = x === y || x + y === last || x % last === 0 || y % last === 0;
      data[(y * SIDE + x) * 4 + 3] = isLine ? LINE_ALPHA : FILL_ALPHA;
    }
  }
  return data;
}
