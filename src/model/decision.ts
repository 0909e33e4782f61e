import type { Rect } from "./geometry.ts";

/** Why something was taken or refused, for `quire explain`. */
export interface Decision {
  /** What it might have been: "table", "heading", "figure", "body". */
  subject: string;
  isTaken: boolean;
  /** The rule that settled it, in a few plain words. */
  rule: string;
  /** The start of its text. */
  text: string;
  /** On the page as displayed. Null in a web page. */
  box: Rect | null;
}

/** Given only when someone asks, so that nothing is spent on reasons otherwise. */
export type Explain = (decision: Decision) => void;
