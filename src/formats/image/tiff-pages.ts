const LITTLE_ENDIAN_MARK = 0x4949;
const BIG_VERSION = 43;
const SHORT_TYPE = 3;
const TAG = { newSubfileType: 254, subfileType: 255, xResolution: 282, yResolution: 283 };
/** Of NewSubfileType: a smaller copy of another image, and a mask for one. */
const NOT_A_PAGE = 0b101;
const OLD_REDUCED = 2;

interface TiffPage {
  /** Among all the file's images. */
  index: number;
  /** Its resolution down divided by that across. A fax's is about a half, and sharp does not tell it. */
  aspect: number;
}

/** The images of a TIFF or BigTIFF that are pages, without thumbnails and masks. */
export function tiffPages(bytes: Uint8Array, imageCount: number): TiffPage[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isLittle = view.getUint16(0) === LITTLE_ENDIAN_MARK;
  const short = (at: number): number => (at + 2 <= bytes.length ? view.getUint16(at, isLittle) : 0);
  const long = (at: number): number => (at + 4 <= bytes.length ? view.getUint32(at, isLittle) : 0);
  const isBig = short(2) === BIG_VERSION;
  const offsetBytes = isBig ? 8 : 4;
  const offset = (at: number): number => long(isBig && !isLittle ? at + 4 : at);
  const entryBytes = 4 + 2 * offsetBytes;

  const images: (TiffPage & { isPage: boolean })[] = [];
  for (let directory = offset(offsetBytes), index = 0; index < imageCount; index++) {
    const first = directory + (isBig ? 8 : 2);
    const end = first + (isBig ? offset(directory) : short(directory)) * entryBytes;
    const values = new Map<number, number>();
    for (let entry = first; entry < Math.min(end, bytes.length); entry += entryBytes) {
      const [tag, at] = [short(entry), entry + 4 + offsetBytes];
      const fraction = isBig ? at : long(at);
      if (tag === TAG.xResolution || tag === TAG.yResolution) values.set(tag, long(fraction) / long(fraction + 4));
      else values.set(tag, short(entry + 2) === SHORT_TYPE ? short(at) : long(at));
    }
    const aspect = (values.get(TAG.yResolution) ?? 0) / (values.get(TAG.xResolution) ?? 0);
    const isPage = !((values.get(TAG.newSubfileType) ?? 0) & NOT_A_PAGE) && values.get(TAG.subfileType) !== OLD_REDUCED;
    images.push({ index, aspect: aspect > 0 && Number.isFinite(aspect) ? aspect : 1, isPage });
    directory = offset(end);
  }
  return images.some(({ isPage }) => isPage) ? images.filter(({ isPage }) => isPage) : images;
}
