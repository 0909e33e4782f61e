import { type Metadata, toTimestamp } from "../../../model/metadata.ts";
import { collectMetadata, type MetadataKeys } from "../../collect-metadata.ts";
import type { CompoundFile } from "../compound-file.ts";
import { decodeCodePage } from "./code-page.ts";

const STREAM = "\x05SummaryInformation";
const CODE_PAGE_ID = 1;
const TYPE = { string: 0x1e, wideString: 0x1f, time: 0x40 };
const TICKS_PER_MS = 10_000n;
const EPOCH_1601_MS = Date.UTC(1601, 0, 1);

const NAMES: Record<number, string> = {
  2: "Title",
  3: "Subject",
  4: "Author",
  5: "Keywords",
  6: "Comments",
  8: "LastAuthor",
  12: "Created",
  13: "LastSaved",
  18: "Application",
};

const KEYS: MetadataKeys = {
  title: ["Title"],
  subject: ["Subject"],
  author: ["Author"],
  keywords: ["Keywords"],
  creator: ["Application"],
  createdAt: ["Created"],
  modifiedAt: ["LastSaved"],
};

/** The properties of a doc, xls or ppt file (MS-OLEPS). */
export function summaryMetadata(file: CompoundFile): Metadata {
  if (!file.has(STREAM)) return { entries: [] };
  const stream = file.read(STREAM);
  const set = stream.subarray(stream.readUInt32LE(44));
  const values = new Map<number, Buffer>();
  for (let index = 1; index <= set.readUInt32LE(4); index++) {
    values.set(set.readUInt32LE(index * 8), set.subarray(set.readUInt32LE(index * 8 + 4)));
  }
  const codePage = values.get(CODE_PAGE_ID)?.readUInt16LE(4);
  const known = [...values].filter(([id]) => id in NAMES);
  return collectMetadata(
    known.map(([id, value]) => [NAMES[id], readValue(value, codePage)?.split("\0")[0]]),
    KEYS,
  );
}

function readValue(value: Buffer, codePage: number | undefined): string | undefined {
  switch (value.readUInt16LE(0)) {
    case TYPE.string:
      return decodeCodePage(value.subarray(8, 8 + value.readUInt32LE(4)), codePage);
    case TYPE.wideString:
      return value.toString("utf16le", 8, 8 + value.readUInt32LE(4) * 2);
    case TYPE.time: {
      const ticks = value.readBigUInt64LE(4);
      return ticks ? toTimestamp(new Date(EPOCH_1601_MS + Number(ticks / TICKS_PER_MS))) : undefined;
    }
    default:
      return undefined;
  }
}
