import { partitionPoint } from "../../../model/partition-point.ts";
import { PROPERTY, type Properties, readProperties } from "./properties.ts";
import type { WordFile } from "./word-file.ts";

const PAGE_BYTES = 512;
const PARAGRAPH_ENTRY_BYTES = 13;

export interface Format {
  /** The position at which the format stops applying. */
  end: number;
  style: number;
  properties: Properties;
}

interface Stretch {
  /** Byte offsets in the main stream. */
  start: number;
  end: number;
  /** A paragraph's starts with its style. */
  stored: Buffer;
}

/** Finds the character or paragraph format at a text position. Word files them by byte offset, in pages. */
export class Formatting {
  private readonly file: WordFile;
  private readonly isForParagraphs: boolean;
  private readonly stretches: Stretch[];

  constructor(file: WordFile, name: "characterPages" | "paragraphPages") {
    this.file = file;
    this.isForParagraphs = name === "paragraphPages";
    const index = file.structure(name);
    const count = file.positions(name, 4).length - 1;
    const pages = new Set(Array.from({ length: count }, (_, page) => index.readUInt32LE((count + 1 + page) * 4)));
    this.stretches = [...pages].flatMap((page) =>
      this.readPage(file.main.subarray(page * PAGE_BYTES).subarray(0, PAGE_BYTES)),
    );
  }

  at(position: number): Format {
    const piece = this.file.pieces[firstEndingAfter(this.file.pieces, position)];
    const offset = piece.offset + (position - piece.start) * piece.characterBytes;
    const stretch = this.stretches.at(firstEndingAfter(this.stretches, offset));
    if (!stretch || stretch.end <= offset) return { end: piece.end, style: 0, properties: new Map() };
    const isInside = stretch.start <= offset;
    const length = Math.ceil(((isInside ? stretch.end : stretch.start) - offset) / piece.characterBytes);
    return { end: Math.min(piece.end, position + length), ...this.decode(isInside ? stretch.stored : Buffer.alloc(0)) };
  }

  private decode(stored: Buffer): Omit<Format, "end"> {
    if (!this.isForParagraphs || stored.length < 2) return { style: 0, properties: readProperties(stored) };
    let properties = readProperties(stored.subarray(2));
    const moved = properties.get(PROPERTY.inDataStream)?.readUInt32LE(0);
    if (moved !== undefined) {
      const { data } = this.file;
      properties = readProperties(data.subarray(moved + 2, moved + 2 + data.readUInt16LE(moved)));
    }
    return { style: stored.readUInt16LE(0), properties };
  }

  private readPage(page: Buffer): Stretch[] {
    const count = page.readUInt8(PAGE_BYTES - 1);
    return Array.from({ length: count }, (_, index) => {
      const at = 2 * page[(count + 1) * 4 + index * (this.isForParagraphs ? PARAGRAPH_ENTRY_BYTES : 1)];
      return {
        start: page.readUInt32LE(index * 4),
        end: page.readUInt32LE(index * 4 + 4),
        stored: this.storedAt(page, at),
      };
    });
  }

  private storedAt(page: Buffer, at: number): Buffer {
    if (at === 0) return page.subarray(0, 0);
    if (!this.isForParagraphs) return page.subarray(at + 1, at + 1 + page[at]);
    return page[at] ? page.subarray(at + 1, at + 2 * page[at]) : page.subarray(at + 2, at + 2 + 2 * page[at + 1]);
  }
}

function firstEndingAfter(ranges: { end: number }[], position: number): number {
  return partitionPoint(ranges.length, (index) => ranges[index].end <= position);
}
