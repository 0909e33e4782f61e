import { CHECKBOX, choiceText, TEXT_FIELD } from "../common/form-choice.ts";

const HEADER_BYTES = 68;
/** The text format, the help and status texts, and two macros. */
const TEXTS_BEFORE_OPTIONS = 5;

/** What a checkbox or drop-down shows, from its FFData record (MS-DOC). */
export function formFieldText(data: Buffer, offset: number): string {
  const bits = data.readUInt16LE(offset + HEADER_BYTES + 4);
  const type = bits & 0x3;
  if (type === TEXT_FIELD) return "";
  const defaultAt = endOfText(data, offset + HEADER_BYTES + 10) + 2;
  const options = type === CHECKBOX ? [] : readOptions(data, defaultAt + 2);
  return choiceText({ type, result: (bits >> 2) & 0x1f, defaultResult: data.readUInt16LE(defaultAt), options });
}

function readOptions(data: Buffer, start: number): string[] {
  let list = start;
  for (let index = 0; index < TEXTS_BEFORE_OPTIONS; index++) list = endOfText(data, list) + 2;
  const options: string[] = [];
  for (let at = list + 6; options.length < data.readUInt16LE(list + 2); at = endOfText(data, at)) {
    options.push(data.toString("utf16le", at + 2, endOfText(data, at)));
  }
  return options;
}

function endOfText(data: Buffer, start: number): number {
  return start + 2 + 2 * data.readUInt16LE(start);
}
