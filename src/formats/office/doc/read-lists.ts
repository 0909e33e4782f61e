import { ListCounter, type ListLevel } from "../common/list-counter.ts";
import type { WordFile } from "./word-file.ts";

const LIST_BYTES = 28;
const LEVEL_BYTES = 28;
const INSTANCE_BYTES = 16;
const LEVELS = 9;
const OVERRIDES_START = 0x10;
const OVERRIDES_FORMAT = 0x20;
const IS_LEGAL = 0x4;
const LIMITS_RESTART = 0x8;
const NO_NUMBER = 255;
/** In the order of their codes (MSONFC). */
const NUMBER_STYLES =
  `decimal upperRoman lowerRoman upperLetter lowerLetter ordinal cardinalText ordinalText hex chicago
  ideographDigital japaneseCounting aiueo iroha decimalFullWidth decimalHalfWidth japaneseLegal
  japaneseDigitalTenThousand decimalEnclosedCircle decimalFullWidth2 aiueoFullWidth irohaFullWidth decimalZero bullet
  ganada chosung decimalEnclosedFullstop decimalEnclosedParen decimalEnclosedCircleChinese ideographEnclosedCircle
  ideographTraditional ideographZodiac ideographZodiacTraditional taiwaneseCounting ideographLegalTraditional
  taiwaneseCountingThousand taiwaneseDigital chineseCounting chineseLegalSimplified chineseCountingThousand decimal
  koreanDigital koreanCounting koreanLegal koreanDigital2 hebrew1 arabicAlpha hebrew2 arabicAbjad hindiVowels
  hindiConsonants hindiNumbers hindiCounting thaiLetters thaiNumbers thaiCounting vietnameseCounting numberInDash
  russianLower russianUpper`.split(/\s+/);

export interface List {
  levels: ListLevel[];
  counter: ListCounter;
}

/** The lists that paragraphs refer to, from 0. Instances of one definition count on, unless they set a start. */
export function readLists(file: WordFile): List[] {
  const stored = file.structure("listInstances");
  if (stored.length === 0 || file.structure("lists").length === 0) return [];
  const definitions = readDefinitions(file.table.subarray(file.offsetOf("lists")));
  const count = stored.readUInt32LE(0);
  const lists: List[] = [];
  for (let at = 4 + count * INSTANCE_BYTES; lists.length < count; ) {
    const instance = stored.subarray(4 + lists.length * INSTANCE_BYTES);
    const definition = definitions.get(instance.readInt32LE(0)) ?? { levels: [], counter: new ListCounter() };
    const list = { levels: [...definition.levels], counter: definition.counter };
    at += 4;
    for (let index = 0; index < instance[12]; index++) at = applyOverride(stored, at, list);
    lists.push(list);
  }
  return lists;
}

/** Gives the offset after the override. */
function applyOverride(stored: Buffer, at: number, list: List): number {
  const flags = stored.readUInt8(at + 4);
  const depth = flags & 0xf;
  if (flags & OVERRIDES_START) list.counter = new ListCounter();
  if (flags & OVERRIDES_FORMAT) {
    const { level, end } = readLevel(stored, at + 8);
    list.levels[depth] = level;
    return end;
  }
  if (flags & OVERRIDES_START && list.levels[depth]) {
    list.levels[depth] = { ...list.levels[depth], start: stored.readInt32LE(at) };
  }
  return at + 8;
}

/** The levels of all definitions follow the definitions. */
function readDefinitions(stored: Buffer): Map<number, List> {
  const count = stored.readUInt16LE(0);
  const definitions = new Map<number, List>();
  let at = 2 + count * LIST_BYTES;
  for (let index = 0; index < count; index++) {
    const definition = stored.subarray(2 + index * LIST_BYTES);
    const hasOneLevel = definition[26] & 1;
    const levels = Array.from({ length: hasOneLevel ? 1 : LEVELS }, () => {
      const { level, end } = readLevel(stored, at);
      at = end;
      return level;
    });
    definitions.set(definition.readInt32LE(0), { levels, counter: new ListCounter() });
  }
  return definitions;
}

function readLevel(stored: Buffer, at: number): { level: ListLevel; end: number } {
  const textAt = at + LEVEL_BYTES + stored.readUInt8(at + 24) + stored.readUInt8(at + 25);
  const end = textAt + 2 + stored.readUInt16LE(textAt) * 2;
  // Characters 0 to 8 stand for the numbers of the nine levels.
  const template = [...stored.toString("utf16le", textAt + 2, end)]
    .map((character) => (character.charCodeAt(0) < LEVELS ? `%${character.charCodeAt(0) + 1}` : character))
    .join("");
  const [code, flags] = [stored[at + 4], stored[at + 5]];
  const level = {
    style: code === NO_NUMBER ? "none" : (NUMBER_STYLES[code] ?? "decimal"),
    start: stored.readInt32LE(at),
    template,
    isLegal: (flags & IS_LEGAL) !== 0,
    restartedBy: flags & LIMITS_RESTART ? stored[at + 26] : undefined,
  };
  return { level, end };
}
