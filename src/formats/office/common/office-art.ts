import type { Figure, PictureSource } from "../../../model/tree.ts";
import { type ArtRecord, readRecords } from "./art-record.ts";
import { type Assets, describedShape, figureOf, NOT_DRAWN } from "./figures.ts";

export const ART = {
  store: 0xf001,
  drawing: 0xf002,
  group: 0xf003,
  shape: 0xf004,
  storeEntry: 0xf007,
  shapeKind: 0xf00a,
  options: 0xf00b,
  textBox: 0xf00d,
  childAnchor: 0xf00f,
  clientAnchor: 0xf010,
  clientData: 0xf011,
  extraOptions: 0xf122,
};

const OPTION = { picture: 0x104, description: 0x381 };
const OPTION_BYTES = 6;
const HAS_DATA = 0x8000;
const ENTRY_BYTES = 36;
const ID_BYTES = 16;
/** JPEG, PNG, TIFF and CMYK JPEG. The rest are metafiles, and bitmaps without a header. */
const IMAGE_FILES = new Set([0xf01d, 0xf01e, 0xf029, 0xf02a]);

/** An option's number, or its data where it has some. */
export function optionOf(options: ArtRecord | undefined, wanted: number): Buffer | undefined {
  if (!options) return undefined;
  const { body, instance: count } = options;
  const tableEnd = Math.min(count * OPTION_BYTES, body.length);
  for (let at = 0, dataAt = tableEnd; at + OPTION_BYTES <= tableEnd; at += OPTION_BYTES) {
    const id = body.readUInt16LE(at);
    const size = id & HAS_DATA ? body.readUInt32LE(at + 2) : 0;
    if ((id & 0x3fff) === wanted) return size ? body.subarray(dataAt, dataAt + size) : body.subarray(at + 2, at + 6);
    dataAt += size;
  }
  return undefined;
}

/** The shapes among some records, with those in their drawings and groups. */
export function shapesIn(records: ArtRecord[]): ArtRecord[] {
  const shapes: ArtRecord[] = [];
  const pending = records.toReversed();
  for (let record = pending.pop(); record; record = pending.pop()) {
    if (record.type === ART.shape) shapes.push(record);
    else if (record.type === ART.group || record.type === ART.drawing) {
      for (const child of record.children().reverse()) pending.push(child);
    }
  }
  return shapes;
}

/** The pictures of a doc, xls or ppt file. */
export class PictureStore {
  private readonly entries: ArtRecord[];
  private readonly assets: Assets;
  private readonly outside: () => Buffer;

  /** `outside` gives the stream of the pictures that their entries do not hold. */
  constructor(entries: ArtRecord[], assets: Assets, outside: () => Buffer = () => Buffer.alloc(0)) {
    this.entries = entries;
    this.assets = assets;
    this.outside = outside;
  }

  /** `number` counts the entries from 1, and is by default the one that the shape names. */
  figures(shape: ArtRecord, number?: number): Figure[] {
    const options = shape.child(ART.options);
    const description = optionOf(options, OPTION.description)?.toString("utf16le");
    const picture = optionOf(options, OPTION.picture);
    if (picture?.length !== 4) return describedShape(description);
    return [figureOf(this.source(this.entries[(number ?? picture.readUInt32LE(0)) - 1]), description)];
  }

  private source(entry: ArtRecord | undefined): PictureSource {
    if (entry?.type !== ART.storeEntry || entry.body.length < ENTRY_BYTES) return NOT_DRAWN;
    const { body, instance } = entry;
    // An entry's instance is its picture's type, counted from the first type of record.
    if (!IMAGE_FILES.has(0xf018 + instance)) return NOT_DRAWN;
    return this.assets.add(() => {
      const inside = body.subarray(ENTRY_BYTES + body[33]);
      const [picture] = readRecords(inside.length > 0 ? inside : this.outside().subarray(body.readUInt32LE(28)));
      if (!picture) throw new Error("a picture is missing");
      // One or two ids and a tag come first.
      return picture.body.subarray(ID_BYTES * (1 + (picture.instance & 1)) + 1);
    });
  }
}
