export interface CssRule {
  selectors: string;
  declarations: string;
  /** False inside another rule, or under a condition such as a screen's width. */
  holdsAlways: boolean;
}

const COMMENT = /\/\*.*?(?:\*\/|$)|<!--|-->/gs;
const ALWAYS = /^@(?:layer\b|media\s+(?:all|screen)$)/i;
/** Keeps the work linear in the sheet. */
const MAX_NESTING = 32;

/** The rules of a style sheet whose declarations have a match of `wanted`. */
export function rulesOf(sheet: string, wanted: RegExp): CssRule[] {
  const rules: CssRule[] = [];
  const open: string[] = [];
  for (const [, text, brace] of sheet.replace(COMMENT, "").matchAll(/([^{}]*)([{}]|$)/g)) {
    if (brace === "{") {
      open.push(text.slice(text.lastIndexOf(";") + 1).trim());
      continue;
    }
    const selectors = open.pop();
    if (!selectors || !wanted.test(text)) continue;
    const holdsAlways = open.length <= MAX_NESTING && open.every((condition) => ALWAYS.test(condition));
    rules.push({ selectors, declarations: text, holdsAlways });
  }
  return rules;
}
