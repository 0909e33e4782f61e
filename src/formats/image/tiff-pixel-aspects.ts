const LITTLE_ENDIAN_MARK = 0x4949;
const CLASSIC_VERSION = 42;
const ENTRY_BYTES = 12;
const X_RESOLUTION = 282;
const Y_RESOLUTION = 283;

/** For each page, its resolution down divided by that across. A fax's is about a half, and sharp does not tell it. */
export function tiffPixelAspects(bytes: Uint8Array, pageCount: number): number[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isLittle = view.getUint16(0) === LITTLE_ENDIAN_MARK;
  const short = (at: number): number => (at + 2 <= bytes.length ? view.getUint16(at, isLittle) : 0);
  const long = (at: number): number => (at + 4 <= bytes.length ? view.getUint32(at, isLittle) : 0);
  const fraction = (at: number): number => long(at) / long(at + 4);
  const aspects: number[] = [];
  let directory = short(2) === CLASSIC_VERSION ? long(4) : 0;
  while (directory > 0 && aspects.length < pageCount) {
    const end = directory + 2 + short(directory) * ENTRY_BYTES;
    let [across, down] = [0, 0];
    for (let entry = directory + 2; entry < end; entry += ENTRY_BYTES) {
      if (short(entry) === X_RESOLUTION) across = fraction(long(entry + 8));
      if (short(entry) === Y_RESOLUTION) down = fraction(long(entry + 8));
    }
    aspects.push(across > 0 && down > 0 && Number.isFinite(down / across) ? down / across : 1);
    directory = long(end);
  }
  return aspects;
}
