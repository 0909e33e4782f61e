import type { Element } from "../../../model/element.ts";
import { PARAGRAPH, plainElement } from "../common/text-element.ts";

const RECORD = { end: 0x0a, continuation: 0x3c, object: 0x5d, sheet: 0x85, text: 0x1b6, begin: 0x809 };
const WANTED = new Set(Object.values(RECORD));
const HEADER_BYTES = 4;
const COMMENT_OBJECT = 0x19;

/** The text of each sheet's text boxes and shapes, which the workbook library leaves out (MS-XLS). */
export function readTextBoxes(stream: Buffer): Element[][] {
  const starts: number[] = [];
  for (const [type, body] of substream(stream, 0)) if (type === RECORD.sheet) starts.push(body.readUInt32LE(0));
  return starts.map((start) => readSheetBoxes(stream, start).flatMap((text) => plainElement(PARAGRAPH, text)));
}

function readSheetBoxes(stream: Buffer, start: number): string[] {
  const texts: string[] = [];
  let isComment = false;
  let missing = 0;
  for (const [type, body] of substream(stream, start)) {
    if (type === RECORD.object) isComment = body[4] === COMMENT_OBJECT;
    else if (type === RECORD.text && !isComment) {
      missing = body.readUInt16LE(10);
      texts.push("");
    } else if (type === RECORD.continuation && missing > 0) {
      const piece = body.toString(body[0] & 1 ? "utf16le" : "latin1", 1).slice(0, missing);
      texts[texts.length - 1] += piece;
      missing -= piece.length;
    }
  }
  return texts;
}

/** The records of the workbook's own part or of one sheet, with those of the charts in it. */
function* substream(stream: Buffer, start: number): Generator<[type: number, body: Buffer]> {
  let depth = 0;
  for (let at = start; at + HEADER_BYTES <= stream.length; ) {
    const type = stream.readUInt16LE(at);
    const end = at + HEADER_BYTES + stream.readUInt16LE(at + 2);
    if (type === RECORD.begin) depth++;
    if (type === RECORD.end && --depth <= 0) return;
    if (WANTED.has(type)) yield [type, stream.subarray(at + HEADER_BYTES, end)];
    at = end;
  }
}
