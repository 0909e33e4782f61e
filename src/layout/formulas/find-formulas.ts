import type { Explain } from "../../model/decision.ts";
import type { Rect } from "../../model/geometry.ts";
import type { PageContent, Word } from "../../model/page-content.ts";
import type { Formula } from "../../model/tree.ts";

/** A formula that stands on lines of its own. */
export interface FoundFormula {
  /** In reading order, with its number last. */
  words: Word[];
  box: Rect;
  /** Its LaTeX is worked out only when this is called. */
  read(): Formula;
}

/** Takes the displayed formulas out of a page. `rest` is `content` itself where there is no mathematics. */
export function findFormulas(
  content: PageContent,
  _explain?: Explain,
): { formulas: FoundFormula[]; rest: PageContent } {
  return { formulas: [], rest: content };
}
