import { rulesOf } from "./css-rules.ts";
import type { HtmlNode } from "./node.ts";
import { type Compound, selects, simpleSelectors } from "./selectors.ts";

interface Rule {
  /** From the element itself outwards. */
  compounds: Compound[];
  declaration: string;
}

/** The styles without which text says something else: an old price reads as current, or a note mark as a digit. */
const MEANINGFUL = /(?:^|[;\s])(text-decoration(?:-line)?\s*:[^;:]*line-through|vertical-align\s*:\s*super)/i;
const MENTION = /line-through|:\s*super/i;
/** Keeps the work linear in the page. */
const MAX_RULES = 64;

/** Adds what a page's style sheets strike or raise to the `style` of the elements, by selectors of tags, classes and ids. */
export function applyStyleSheets(sheets: string[], nodes: HtmlNode[]): void {
  const rules = sheets.filter((sheet) => MENTION.test(sheet)).flatMap(meaningfulRules);
  for (const { compounds, declaration } of rules.slice(0, MAX_RULES)) {
    for (const node of nodes) {
      if (!selects(compounds, node)) continue;
      const { style = "" } = node.attributes;
      const isOverridden = style.includes(declaration.slice(0, declaration.search(/-line\s*:|\s*:/)));
      if (!isOverridden) node.attributes = { ...node.attributes, style: `${declaration};${style}` };
    }
  }
}

function meaningfulRules(sheet: string): Rule[] {
  return rulesOf(sheet, MEANINGFUL).flatMap(({ selectors, declarations, holdsAlways }) => {
    const declaration = holdsAlways && MEANINGFUL.exec(declarations)?.[1];
    return declaration ? simpleSelectors(selectors).map((compounds) => ({ compounds, declaration })) : [];
  });
}
