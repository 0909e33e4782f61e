import type { Decision } from "../model/decision.ts";

export type Verdict = Pick<Decision, "isTaken" | "rule">;

export function taken(rule: string): Verdict {
  return { isTaken: true, rule };
}

export function refused(rule: string): Verdict {
  return { isTaken: false, rule };
}
