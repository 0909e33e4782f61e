import { withoutControls } from "../../../model/inlines.ts";
import { formatNumber } from "../../../model/number-style.ts";

export const BULLET = "•";

export interface ListPosition {
  /** From 1. */
  depth: number;
  marker: string;
}

export interface ListLevel {
  /** One of Word's number formats, or "bullet" or "none". */
  style: string;
  start: number;
  /** `%1` stands for the first level's number, `%2` for the second's. */
  template: string;
  /** Shows the numbers of all levels in digits, so that Article II has Section 2.1. */
  isLegal?: boolean;
  /** How many of the outermost levels restart this one. By default, all that are above it. */
  restartedBy?: number;
}

export const BULLET_LEVEL: ListLevel = { style: "bullet", start: 1, template: "" };

const MAX_LEVELS = 10;
/** The bullets of a checklist say something, and other bullets do not. */
const CHECKBOX = /^[☐☑☒]$/;

/** The running numbers of one list. Depths start at 0. */
export class ListCounter {
  private readonly counts: (number | undefined)[] = [];

  restart(depth: number, start: number): void {
    if (depth >= 0 && depth < MAX_LEVELS) this.counts[depth] = start - 1;
  }

  next(levels: ListLevel[], wantedDepth: number): ListPosition {
    const depth = Math.min(Math.max(wantedDepth, 0), MAX_LEVELS - 1);
    const { style, start, template, isLegal } = levels[depth] ?? BULLET_LEVEL;
    this.counts[depth] = (this.counts[depth] ?? start - 1) + 1;
    for (let deeper = depth + 1; deeper < this.counts.length; deeper++) {
      if (depth < (levels[deeper]?.restartedBy ?? deeper)) this.counts[deeper] = undefined;
    }
    if (style === "bullet") return { depth: depth + 1, marker: CHECKBOX.test(template) ? template : BULLET };
    const marker = template.replace(/%(\d)/g, (_, digit: string) => {
      const index = Number(digit) - 1;
      const level = levels[index] ?? BULLET_LEVEL;
      const count = this.counts[index] ?? level.start;
      this.counts[index] = count;
      if (level.style === "bullet" || level.style === "none") return "";
      return formatNumber(count, isLegal && level.style !== "decimalZero" ? "decimal" : level.style);
    });
    return { depth: depth + 1, marker: withoutControls(marker).trim() };
  }
}
