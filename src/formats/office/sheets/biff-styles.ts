import { type BiffRecord, RECORD, readCharacters, wordAt } from "./biff.ts";
import type { CellFont } from "./sheet.ts";

const SCRIPTS = [undefined, "SUPER", "SUB"] as const;
const MIN_BOLD_WEIGHT = 600;
/** No font has this number. */
const SKIPPED_FONT = 4;
const ONE_CELL = new Set([RECORD.formula, RECORD.sharedString, RECORD.number, RECORD.label, RECORD.shortNumber]);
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
  /** Undefined for a format that the workbook defines itself. */
  builtInFormat: number | undefined;
  changes?: FontChange[];
}

export type LookAt = (row: number, col: number) => CellLook | undefined;

/** The fonts of a workbook's cells, and of the stretches of their text. */
export class BiffStyles {
  private readonly styles: CellLook[];
  private readonly changes: Map<number, FontChange[]>;

  constructor(workbook: BiffRecord[]) {
    const ofType = (wanted: number): BiffRecord[] => workbook.filter(({ type }) => type === wanted);
    const fonts: (CellFont | undefined)[] = ofType(RECORD.font).map(readFont);
    fonts.splice(SKIPPED_FONT, 0, undefined);
    const definedFormats = new Set(ofType(RECORD.format).map(({ body }) => wordAt(body, 0)));
    this.styles = ofType(RECORD.cellStyle).map(({ body }) => ({
      font: fonts[wordAt(body, 0)],
      builtInFormat: definedFormats.has(wordAt(body, 2)) ? undefined : wordAt(body, 2),
    }));
    this.changes = new Map(ofType(RECORD.strings).flatMap((strings) => readChanges(strings, fonts)));
  }

  ofSheet(records: BiffRecord[]): LookAt {
    const looks = new Map<number, CellLook>();
    for (const { type, body } of records) {
      const place = wordAt(body, 0) * COLUMNS + wordAt(body, 2);
      if (type === RECORD.numbers) {
        for (let at = 4, col = 0; at + 6 <= body.length; at += 6)
          looks.set(place + col++, this.styles[wordAt(body, at)]);
      } else if (ONE_CELL.has(type)) {
        const style = this.styles[wordAt(body, 4)];
        const changes = type === RECORD.sharedString && this.changes.get(wordAt(body, 6) + wordAt(body, 8) * 2 ** 16);
        looks.set(place, changes ? { ...style, changes } : style);
      }
    }
    return (row, col) => looks.get(row * COLUMNS + col);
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
