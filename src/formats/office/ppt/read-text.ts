import type { Element } from "../../../model/element.ts";
import { BULLET, PARAGRAPH, plainElement } from "../common/text-element.ts";
import { type PptRecord, RECORD } from "./record.ts";

const TITLE_TYPES = new Set([0, 6]);
const BULLETED_TYPES = new Set([1, 7, 8]);
const SETS_BULLET = 0x1;
const HAS_TAB_STOPS = 0x100000;

/** The optional fields of a paragraph's format, in their order: the bits that announce each, and its size. */
const FORMAT_FIELDS = [
  [0xf, 2],
  [0x80, 2],
  [0x10, 2],
  [0x40, 2],
  [0x20, 4],
  [0x800, 2],
  [0x1000, 2],
  [0x2000, 2],
  [0x4000, 2],
  [0x100, 2],
  [0x400, 2],
  [0x8000, 2],
  [HAS_TAB_STOPS, 2],
  [0x10000, 2],
  [0xe0000, 2],
  [0x200000, 2],
];

export interface Text {
  isTitle: boolean;
  elements: Element[];
}

interface ParagraphFormat {
  end: number;
  depth: number;
  hasBullet: boolean | undefined;
}

/** One body of text, from its header and the records after it. */
export function readText(records: PptRecord[]): Text {
  const body = (type: number): Buffer | undefined => records.find((record) => record.type === type)?.body;
  const type = body(RECORD.textHeader)?.[0] ?? -1;
  const text = body(RECORD.wideText)?.toString("utf16le") ?? body(RECORD.narrowText)?.toString("latin1") ?? "";
  const formats = readFormats(body(RECORD.textStyle) ?? Buffer.alloc(0), text.length);
  let [position, index] = [0, 0];
  const elements = text.split("\r").flatMap((line) => {
    while (formats[index]?.end <= position) index++;
    position += line.length + 1;
    const { depth = 0, hasBullet = BULLETED_TYPES.has(type) } = formats[index] ?? {};
    const role = hasBullet ? ({ kind: "LIST_ITEM", level: depth + 1, marker: BULLET } as const) : PARAGRAPH;
    return plainElement(role, line.replaceAll("\v", "\n"));
  });
  return { isTitle: TITLE_TYPES.has(type), elements };
}

function readFormats(stored: Buffer, textLength: number): ParagraphFormat[] {
  const formats: ParagraphFormat[] = [];
  for (let at = 0, end = 0; end < textLength && at + 10 <= stored.length; ) {
    const mask = stored.readUInt32LE(at + 6);
    end += stored.readUInt32LE(at);
    formats.push({
      end,
      depth: stored[at + 4] & 0x7,
      hasBullet: mask & SETS_BULLET ? (stored[at + 10] & 1) === 1 : undefined,
    });
    at += 10;
    for (const [bits, size] of FORMAT_FIELDS) {
      if (mask & bits) at += size + (bits === HAS_TAB_STOPS ? stored.readUInt16LE(at) * 4 : 0);
    }
  }
  return formats;
}
