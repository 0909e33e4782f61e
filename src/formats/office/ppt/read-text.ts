import { textRun } from "../../../model/inlines.ts";
import type { Block, TextRun, TextStyle } from "../../../model/tree.ts";
import type { ArtRecord } from "../common/art-record.ts";
import { BULLET } from "../common/list-counter.ts";
import { paragraphPieces } from "../common/paragraph-role.ts";
import { joinPieces } from "../common/pieces.ts";
import { symbolText } from "../common/symbol-font.ts";
import { scriptOfOffset } from "../ooxml/drawing-text.ts";
import { RECORD, stringOf } from "./record-types.ts";

const TITLE_TYPES = new Set([0, 6]);
const BULLETED_TYPES = new Set([1, 7, 8]);
const LINK_TARGET = 1;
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

/** The same for characters. */
const CHARACTER_FIELDS = [
  ["style", 0xffff, 2],
  ["font", 0x10000, 2],
  ["asianFont", 0x200000, 2],
  ["ansiFont", 0x400000, 2],
  ["symbolFont", 0x800000, 2],
  ["size", 0x20000, 2],
  ["color", 0x40000, 4],
  ["offset", 0x80000, 2],
] as const;

export interface Text {
  isTitle: boolean;
  blocks: Block[];
}

/** What text refers to by number. */
export interface TextTables {
  fonts: string[];
  links: Map<number | undefined, string | undefined>;
}

interface ParagraphFormat {
  end: number;
  depth: number;
  hasBullet: boolean | undefined;
}

interface CharacterFormat extends TextStyle {
  end: number;
  font: string | undefined;
}

export function readTextTables(document: ArtRecord): TextTables {
  const fonts = document.child(RECORD.environment)?.child(RECORD.fonts)?.children() ?? [];
  const links =
    document
      .child(RECORD.externalObjects)
      ?.children()
      .filter(({ type }) => type === RECORD.link) ?? [];
  return {
    fonts: fonts.filter(({ type }) => type === RECORD.font).map(({ body }) => body.toString("utf16le").split("\0")[0]),
    links: new Map(links.map((link) => [link.child(RECORD.linkId)?.body.readUInt32LE(0), stringOf(link, LINK_TARGET)])),
  };
}

/** One body of text, from its header and the records after it. */
export function readText(records: ArtRecord[], tables: TextTables): Text {
  const body = (type: number): Buffer | undefined => records.find((record) => record.type === type)?.body;
  const type = body(RECORD.textHeader)?.[0] ?? -1;
  const text = body(RECORD.wideText)?.toString("utf16le") ?? body(RECORD.narrowText)?.toString("latin1") ?? "";
  const { formats, rest } = readFormats(body(RECORD.textStyle) ?? Buffer.alloc(0), text.length);
  const lines = splitRuns(text, readCharacters(rest, tables.fonts), readLinks(records, tables));
  let [position, index] = [0, 0];
  const pieces = text.split("\r").flatMap((line, number) => {
    while (formats[index]?.end <= position) index++;
    position += line.length + 1;
    const { depth = 0, hasBullet = BULLETED_TYPES.has(type) } = formats[index] ?? {};
    const list = hasBullet ? { depth: depth + 1, marker: BULLET } : undefined;
    return paragraphPieces(undefined, list, { inlines: lines[number], anchored: [] });
  });
  return { isTitle: TITLE_TYPES.has(type), blocks: joinPieces(pieces) };
}

/** Addresses by the position from which they apply. */
function readLinks(records: ArtRecord[], { links }: TextTables): Map<number, string | undefined> {
  const changes = new Map<number, string | undefined>();
  for (const [index, { type, body }] of records.entries()) {
    if (type !== RECORD.actionRange) continue;
    const url = links.get(records[index - 1]?.child(RECORD.actionAtom)?.body.readUInt32LE(4));
    if (!changes.has(body.readUInt32LE(4))) changes.set(body.readUInt32LE(4), undefined);
    changes.set(body.readUInt32LE(0), url);
  }
  return changes;
}

/** The runs of each paragraph. */
function splitRuns(text: string, formats: CharacterFormat[], links: Map<number, string | undefined>): TextRun[][] {
  const lines: TextRun[][] = [[]];
  const ends = new Set([...formats.map(({ end }) => end), ...links.keys(), text.length]);
  let [start, index] = [0, 0];
  let url: string | undefined;
  for (const end of [...ends].sort((a, b) => a - b)) {
    while (formats[index]?.end <= start) index++;
    if (links.has(start)) url = links.get(start);
    for (const [number, part] of text.slice(start, end).split("\r").entries()) {
      if (number > 0) lines.push([]);
      const shown = symbolText(formats[index]?.font, part.replaceAll("\v", "\n"));
      lines[lines.length - 1].push(textRun(shown, { ...formats[index], url }));
    }
    start = end;
  }
  return lines;
}

/** The formats cover one character more than the text has. Those of characters follow them. */
function readFormats(stored: Buffer, textLength: number): { formats: ParagraphFormat[]; rest: Buffer } {
  const formats: ParagraphFormat[] = [];
  let at = 0;
  for (let end = 0; end <= textLength && at + 10 <= stored.length; ) {
    const mask = stored.readUInt32LE(at + 6);
    end += stored.readUInt32LE(at);
    formats.push({
      end,
      depth: stored[at + 4] & 0x7,
      hasBullet: mask & SETS_BULLET ? (stored[at + 10] & 1) === 1 : undefined,
    });
    at += 10;
    for (const [bits, size] of FORMAT_FIELDS) {
      if (mask & bits) at += size + (bits === HAS_TAB_STOPS ? (stored[at] ?? 0) * 4 : 0);
    }
  }
  return { formats, rest: stored.subarray(at) };
}

function readCharacters(stored: Buffer, fonts: string[]): CharacterFormat[] {
  const formats: CharacterFormat[] = [];
  for (let at = 0, end = 0; at + 8 <= stored.length; ) {
    const mask = stored.readUInt32LE(at + 4);
    end += stored.readUInt32LE(at);
    at += 8;
    const fields: Record<string, number> = { style: 0, offset: 0, font: -1 };
    for (const [name, bits, size] of CHARACTER_FIELDS) {
      if (!(mask & bits) || at + size > stored.length) continue;
      fields[name] = stored.readInt16LE(at);
      at += size;
    }
    const style = fields.style & mask;
    const script = scriptOfOffset(fields.offset);
    formats.push({ end, bold: (style & 1) !== 0, italic: (style & 2) !== 0, script, font: fonts[fields.font] });
  }
  return formats;
}
