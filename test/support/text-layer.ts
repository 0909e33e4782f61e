import { readPage } from "../../src/layout/read-page.ts";
import { createWord } from "../../src/layout/words/create-word.ts";
import type { Rotation } from "../../src/model/geometry.ts";
import type { PageText, Word } from "../../src/model/page-content.ts";
import { DEFAULT_READER_SETTINGS } from "../../src/model/settings.ts";
import { addTextLayers } from "../../src/pdf/edit/add-text-layers.ts";

const FONT = { name: null, bold: false, italic: false, monospace: false };
const SIZE = 12;

export const LINES = [
  "Invoice for harbour dues of the Northwestern",
  "Navigation Company, paid in full on a day",
  "when nobody watched internationalization go",
];
export const SCRIPTS = ["Ελένη Київ 港口费用𠮷 हिन्दी किताब ภาษาที่", "עולם שָׁלוֹם (ספר)", "بالعالم مرحباً"];

/** Lines of words as OCR gives them, from left to right, turned about a point of the page. */
export function recognized(lines: string[], { rotation = 0 as Rotation, lean = 0, x = 150, y = 150, gap = 4 } = {}) {
  const turned = (along: number, down: number, degrees: number) => {
    const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
    return [x + along * cos - down * sin, y + along * sin + down * cos];
  };
  return lines.flatMap((line, row) => {
    let start = -110;
    const down = -40 + 18 * row;
    const baseline = turned(0, down + 0.3 * SIZE, rotation)[rotation % 180 ? 0 : 1];
    return line.split(" ").map((text) => {
      const length = 5.5 * [...text].length;
      const [cx, cy] = turned(start + length / 2, down, rotation + lean);
      const [width, height] = rotation % 180 ? [SIZE, length] : [length, SIZE];
      start += length + gap;
      const box = { x0: cx - width / 2, top: cy - height / 2, x1: cx + width / 2, bottom: cy + height / 2 };
      const look = { rotation, lean, fontSize: SIZE, font: FONT, color: 0, markId: -1, confidence: 0.9 };
      return createWord(text, box, baseline, look);
    });
  });
}

export const pageText = (words: Word[]): PageText =>
  readPage({ pageNumber: 1, width: 400, height: 400, words, rules: [], fills: [], drawings: [], images: [] });

export const layered = (bytes: Uint8Array, words: Word[], password?: string) =>
  addTextLayers({ bytes, type: "pdf", password, settings: DEFAULT_READER_SETTINGS }, new Map([[1, pageText(words)]]));
