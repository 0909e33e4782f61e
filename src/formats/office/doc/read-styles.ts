import { outlineRole, type Role, styleRole } from "../common/paragraph-role.ts";
import { PROPERTY, type Properties, readProperties } from "./properties.ts";
import type { WordFile } from "./word-file.ts";

const PARAGRAPH_STYLE = 1;
const CHARACTER_STYLE = 2;
const LAST_HEADING_ID = 9;
/** Built-in styles keep their number in every language, while their names are translated. */
const BUILT_IN_NAMES: Record<number, string> = { 34: "caption", 62: "title", 74: "subtitle" };

export interface Style {
  role: Role | undefined;
  /** Those of paragraphs and of characters, whose codes differ. */
  properties: Properties;
}

/** Paragraph and character styles by number. */
export function readStyles(file: WordFile): (Style | undefined)[] {
  const sheet = file.structure("styles");
  if (sheet.length === 0) return [];
  const [count, fixedBytes] = [sheet.readUInt16LE(2), sheet.readUInt16LE(4)];
  const styles: (Style | undefined)[] = [];
  for (let at = 2 + sheet.readUInt16LE(0); styles.length < count && at + 2 <= sheet.length; ) {
    const stored = sheet.subarray(at + 2, at + 2 + sheet.readUInt16LE(at));
    const isForText = [PARAGRAPH_STYLE, CHARACTER_STYLE].includes(stored[2] & 0xf);
    styles.push(isForText ? readStyle(stored, fixedBytes, styles[stored.readUInt16LE(2) >> 4]) : undefined);
    at += 2 + stored.length + (stored.length % 2);
  }
  return styles;
}

function readStyle(stored: Buffer, fixedBytes: number, base: Style | undefined): Style {
  const id = stored.readUInt16LE(0) & 0xfff;
  const nameEnd = fixedBytes + 2 + stored.readUInt16LE(fixedBytes) * 2;
  const name = id >= 1 && id <= LAST_HEADING_ID ? `heading ${id}` : BUILT_IN_NAMES[id];
  const formats = stored.subarray(nameEnd + 2);
  const endOf = (at: number): number => (formats.length < at + 2 ? at : at + 2 + formats.readUInt16LE(at));
  // A paragraph style has its own number and its paragraph's format first.
  const paragraphEnd = (stored[2] & 0xf) === PARAGRAPH_STYLE ? endOf(0) : 0;
  const charactersAt = paragraphEnd + (paragraphEnd % 2);
  const own = readProperties(formats.subarray(4, paragraphEnd));
  const characters = readProperties(formats.subarray(charactersAt + 2, endOf(charactersAt)));
  const outline = own.get(PROPERTY.outlineLevel)?.[0];
  const inherited = outline === undefined ? base?.role : outlineRole(outline);
  return {
    role: styleRole(name ?? stored.toString("utf16le", fixedBytes + 2, nameEnd)) ?? inherited,
    properties: new Map([...(base?.properties ?? []), ...own, ...characters]),
  };
}
