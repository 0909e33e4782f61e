import { type BiffRecord, RECORD, readCharacters, substream, wordAt } from "./biff.ts";
import { type CellFont, shownFont } from "./sheet.ts";
import { THAI_FORMATS } from "./thai-formats.ts";

const SCRIPTS = [undefined, "SUPER", "SUB"] as const;
const MIN_BOLD_WEIGHT = 600;
/** No font has this number. */
const SKIPPED_FONT = 4;
const CELL = { formula: 0x06, numbers: 0xbd, sharedString: 0xfd, number: 0x203, label: 0x204, shortNumber: 0x27e };
const CELLS = new Set(Object.values(CELL));
const COLUMNS = 2 ** 16;
const HAS_PHONETICS = 0x4;
const HAS_RUNS = 0x8;

/** Where a font starts to apply in a cell's text. */
export interface FontChange {
  start: number;
  font: CellFont | undefined;
}

export interface CellLook {
  font: CellFont | undefined;
  /** Where the library's is wrong. */
  pattern: string | undefined;
  changes?: FontChange[];
}

type LookAt = (row: number, col: number) => Partial<CellLook> | undefined;

/** The fonts of a workbook's cells, and of the stretches of their text. */
export class BiffStyles {
  private readonly styles: (CellLook | undefined)[];
  private readonly changes: Map<number, FontChange[]>;

  constructor(workbook: BiffRecord[]) {
    const ofType = (wanted: number): BiffRecord[] => workbook.filter(({ type }) => type === wanted);
    const fonts: (CellFont | undefined)[] = ofType(RECORD.font).map(readFont);
    fonts.splice(SKIPPED_FONT, 0, undefined);
    const definedFormats = new Set(ofType(RECORD.format).map(({ body }) => wordAt(body, 0)));
    this.styles = ofType(RECORD.cellStyle).map(({ body }) => {
      const [font, format] = [fonts[wordAt(body, 0)], wordAt(body, 2)];
      const pattern = definedFormats.has(format) ? undefined : THAI_FORMATS[format];
      return pattern || shownFont(font) ? { font, pattern } : undefined;
    });
    this.changes = new Map(ofType(RECORD.strings).flatMap((strings) => readChanges(strings, fonts)));
  }

  /** A sheet's records, and the look of those of its cells that are not plain. */
  readSheet(stream: Buffer, sheetStart: number): { records: BiffRecord[]; lookAt: LookAt } {
    const looks = new Map<number, Partial<CellLook>>();
    const records = substream(stream, sheetStart, (type, start, end) => {
      if (!CELLS.has(type)) return;
      const place = wordAt(stream, start) * COLUMNS + wordAt(stream, start + 2);
      const count = type === CELL.numbers ? Math.floor((end - start - 4) / 6) : 1;
      for (let index = 0; index < count; index++) {
        const style = this.styles[wordAt(stream, start + 4 + index * 6)];
        if (style) looks.set(place + index, style);
      }
      if (type !== CELL.sharedString) return;
      const changes = this.changes.get(wordAt(stream, start + 6) + wordAt(stream, start + 8) * 2 ** 16);
      if (changes) looks.set(place, { ...looks.get(place), changes });
    });
    return { records, lookAt: (row, col) => (looks.size > 0 ? looks.get(row * COLUMNS + col) : undefined) };
  }
}

function readFont({ body }: BiffRecord): CellFont {
  return {
    bold: wordAt(body, 6) >= MIN_BOLD_WEIGHT,
    italic: (body[2] & 0x2) !== 0,
    struck: (body[2] & 0x8) !== 0,
    script: SCRIPTS[body[8]],
    font: readCharacters(body.subarray(15), body[14]),
  };
}

/** By the number of each shared string that has any. */
function readChanges({ body, more }: BiffRecord, fonts: (CellFont | undefined)[]): [number, FontChange[]][] {
  const all = Buffer.concat([body, ...more]);
  const found: [number, FontChange[]][] = [];
  let [pieceEnd, piece] = [body.length, 0];
  for (let at = 8, index = 0; at + 3 <= all.length; index++) {
    const flags = all[at + 2];
    const runCount = flags & HAS_RUNS ? wordAt(all, at + 3) : 0;
    let left = wordAt(all, at);
    at += flags & HAS_RUNS ? 5 : 3;
    const phoneticBytes = flags & HAS_PHONETICS ? wordAt(all, at) : 0;
    at += flags & HAS_PHONETICS ? 4 : 0;
    while (at > pieceEnd && piece < more.length) pieceEnd += more[piece++].length;
    // Characters that go on in the next record say again how wide they are.
    let width = 1 + (flags & 1);
    while (at + left * width > pieceEnd && piece < more.length) {
      left -= Math.floor((pieceEnd - at) / width);
      width = 1 + (all[pieceEnd] & 1);
      at = pieceEnd + 1;
      pieceEnd += more[piece++].length;
    }
    at += Math.max(0, left) * width;
    const change = (_: unknown, run: number): FontChange => ({
      start: wordAt(all, at + run * 4),
      font: fonts[wordAt(all, at + run * 4 + 2)],
    });
    if (runCount > 0) found.push([index, Array.from({ length: runCount }, change)]);
    at += runCount * 4 + phoneticBytes;
  }
  return found;
}
