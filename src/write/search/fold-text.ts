import { partitionPoint } from "../../model/partition-point.ts";

const NOT_ASCII = /[^\0-\x7f]/gu;
/** Latin, Greek and Cyrillic accents, Hebrew points, Arabic vowel marks and stretching, and invisible marks. */
const IGNORED = /[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f\u0670]|[\u0640\p{Cf}]/gu;
/** Forms that Unicode does not decompose. */
const PLAIN_FORMS = new Map(
  Object.entries({
    o: "ø",
    l: "ł",
    d: "đ",
    h: "ħ",
    ae: "æ",
    oe: "œ",
    ss: "ß",
    "'": "‘’ʼ",
    '"': "“”„",
    "-": "‐‑‒–—−",
  }).flatMap(([plain, forms]) => Array.from(forms, (form): [string, string] => [form, plain])),
);
const SOFT_HYPHEN = "\u00ad";

interface FoldedText {
  /** In lower case, without accents, and with plain quotes and hyphens. */
  text: string;
  /** The start and end in the original of what `text` has from `start` to `end`. */
  originalRange(start: number, end: number): [number, number];
}

/** Where folding changed a character's length. */
interface Change {
  start: number;
  end: number;
  originalStart: number;
  originalEnd: number;
}

export function foldText(original: string): FoldedText {
  const changes: Change[] = [];
  const known = new Map<string, string>();
  let shift = 0;
  const folded = original.replace(NOT_ASCII, (char: string, at: number): string => {
    if (char === SOFT_HYPHEN && original[at + 1] === "\n") return "-";
    const plain = known.get(char) ?? foldChar(char);
    known.set(char, plain);
    if (plain.length !== char.length) {
      const start = at + shift;
      changes.push({ start, end: start + plain.length, originalStart: at, originalEnd: at + char.length });
      shift += plain.length - char.length;
    }
    return plain;
  });

  function toOriginal(offset: number, inside: "originalStart" | "originalEnd"): number {
    const change =
      changes[partitionPoint(changes.length, (i) => changes[i].start < offset || changes[i].end <= offset) - 1];
    if (!change) return offset;
    return offset < change.end ? change[inside] : change.originalEnd + offset - change.end;
  }

  return {
    text: folded.toLowerCase(),
    originalRange: (start, end) => [toOriginal(start, "originalStart"), toOriginal(end, "originalEnd")],
  };
}

function foldChar(char: string): string {
  const bare = char.normalize("NFKD").toUpperCase().toLowerCase().replace(IGNORED, "").normalize("NFC");
  return PLAIN_FORMS.get(bare) ?? bare;
}
