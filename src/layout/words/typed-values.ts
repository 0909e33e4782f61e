import { boundsOf, type Rect } from "../../model/geometry.ts";
import type { FontStyle, Word } from "../../model/page-content.ts";
import { RowIndex } from "./row-index.ts";

// In ems.
const MAX_RULE_DEPTH = 0.8;
/** An underline is no longer than its text. */
const MIN_SPARE_LENGTH = 1;
const MAX_LABEL_GAP = 15;

const fillingFonts = new WeakMap<FontStyle, FontStyle>();

/**
 * A typewriter's face on a form's blanks is no sign of code. `known` are the values found on blanks so far. Where such
 * values are most of the text in that face, the rest fills in the form too.
 */
export function unmarkTypedValues(words: Word[], known: Set<Word>, rules: Rect[]): void {
  if (known.size + rules.length === 0) return;
  const typed = words.filter((word) => word.font.monospace);
  if (typed.length === 0 || typed.length === words.length) return;
  const onRules = findValuesOnRules(words, rules);
  const values = typed.filter((word) => known.has(word) || onRules.has(word));
  for (const word of 2 * values.length >= typed.length ? typed : values) {
    const font = fillingFonts.get(word.font) ?? { ...word.font, fillsForm: true };
    fillingFonts.set(word.font, font);
    word.font = font;
    word.inlines &&= word.inlines.map((inline) => (inline.kind === "text" ? { ...inline, code: undefined } : inline));
  }
}

/** Those on a rule of their own, after a label that is not on one, as it would be in a table. */
function findValuesOnRules(words: Word[], rules: Rect[]): Set<Word> {
  const values = new Set<Word>();
  if (rules.length === 0) return values;
  const ruleIndex = new RowIndex(rules);
  const rulesUnder = ({ x0, x1, baseline, fontSize }: Word): Rect[] =>
    ruleIndex.near({ x0, top: baseline, x1, bottom: baseline + MAX_RULE_DEPTH * fontSize }) ?? [];
  let wordIndex: RowIndex<Word> | undefined;
  for (const word of words) {
    if (!word.font.monospace || word.rotation !== 0 || values.has(word)) continue;
    const rule = rulesUnder(word).find(({ top, bottom }) => top === bottom);
    if (!rule) continue;
    wordIndex ??= new RowIndex(words);
    const { baseline, fontSize } = word;
    const middle = baseline - fontSize / 4;
    const row = wordIndex.near({ x0: rule.x0 - MAX_LABEL_GAP * fontSize, top: middle, x1: rule.x1, bottom: middle });
    const isOnRule = ({ x0, x1 }: Word): boolean => x0 + x1 > 2 * rule.x0 && x0 + x1 < 2 * rule.x1;
    const onRule = row?.filter(isOnRule) ?? [];
    const label = row?.filter((other) => other.x0 < rule.x0 && !isOnRule(other)).sort((a, b) => b.x1 - a.x1)[0];
    const { x0, x1 } = boundsOf(onRule);
    const isBlank = rule.x1 - rule.x0 > x1 - x0 + MIN_SPARE_LENGTH * fontSize;
    if (!isBlank || !label || label.font.monospace || rulesUnder(label).some((other) => other !== rule)) continue;
    // A frame may hold a listing as well as a value.
    if (ruleIndex.near(rule, 1)?.length !== 1 && !label.text.endsWith(":")) continue;
    if (onRule.every(({ font }) => font.monospace)) for (const value of onRule) values.add(value);
  }
  return values;
}
