import {
  isBoldLetter,
  isFunction,
  isItalicLetter,
  isLarge,
  isOneOf,
  isOperator,
  isRelation,
  isVariable,
} from "./signs.ts";
import { isLevelWith, leavesOf, MAX_TERMS, mainOf, type Term } from "./term.ts";

const MAX_NAME_LETTERS = 3;
/** Fewer are a size or a range, such as 3×4×5. */
const MIN_OPERATORS = 3;

/**
 * Whether a row is mathematics, and not a number with a sign, a word with a note mark or a Greek letter in prose.
 * `isTypeset` is whether the page uses fonts that only mathematics is set in.
 */
export function isFormula(row: Term[], isTypeset: boolean): boolean {
  const leaves = leavesOf(row);
  if (
    leaves.some(
      ({ text, font, wordCount }) => wordCount > 1 || text === "\ufffd" || (font.monospace && text.length > 1),
    )
  )
    return false;
  if (leaves.length > MAX_TERMS) return false;
  const main = mainOf(row);
  const level = row.filter((term) => isLevelWith(term, main));
  const operators = level.filter((term, index) => index > 0 && index < level.length - 1 && isOperator(term));
  const hasMath = leaves.some((term) => term.isMath);
  if (row.some(({ kind }) => kind === "fraction"))
    return hasMath || operators.length > 0 || (isTypeset && !leaves.some((term) => term.isProse));
  if (row.some(({ kind, isMath }) => isMath && (kind === "root" || kind === "fence" || kind === "limits"))) return true;
  const hasItalic = leaves.some(isItalicLetter);
  const hasScripts = level.length < row.length;
  if (!isTypeset) return hasMath && operators.some(isRelation) && (hasItalic || leaves.some(isVariable));
  const isOwn = (term: Term): boolean => isVariable(term) && term.font.math !== "shared";
  if (leavesOf(level).some(isOwn) || (hasMath && row.length > 1 && level.some(isLarge))) return true;
  if (level.some((term) => isItalicLetter(term) || (term.kind === "accent" && hasItalic))) {
    const isIndexed = hasScripts && level[0].text.length === 1 && !level.some((term) => term.isProse);
    if (hasMath || operators.length > 0 || isIndexed) return true;
  }
  if (isBoldLetter(row[0]) && level.length === 1 && row.slice(1).some(({ text }) => /\p{L}/u.test(text))) return true;
  const isShortName = level.every((term) => !term.isProse || term.text.length <= MAX_NAME_LETTERS);
  if (isShortName && level.length > 0 && leaves.some(isOwn) && level.some(({ text }) => /\p{L}/u.test(text)))
    return true;
  const hasLetter = level.some((term) => term.kind === "accent" || /^\p{L}$/u.test(term.text));
  if (
    hasMath &&
    (operators.length >= MIN_OPERATORS ||
      level.filter((term) => term.isMath && isOneOf(term, ",…")).length >= MIN_OPERATORS)
  )
    return true;
  if (operators.some(isRelation) && (level.some(isFunction) || (hasLetter && hasScripts))) return true;
  return (
    hasMath && operators.some(isRelation) && (hasLetter || hasScripts || operators.length > 1 || leaves.some(isOwn))
  );
}
