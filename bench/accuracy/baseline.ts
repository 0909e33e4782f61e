import { existsSync, readFileSync, writeFileSync } from "node:fs";
import type { Scores } from "./metrics/basics.ts";
import type { Result } from "./score-files.ts";

/** Scores by file name. */
export type Baseline = Record<string, Scores>;

/** Smaller changes are lost in the rounding of what is printed. */
const MIN_CHANGE = 0.001;
const SAVED_DIGITS = 5;

function pathOf(suite: string): URL {
  return new URL(`baseline/${suite}.jsonl`, import.meta.url);
}

export function readBaseline(suite: string): Baseline {
  if (!existsSync(pathOf(suite))) return {};
  const lines = readFileSync(pathOf(suite), "utf8").split("\n").filter(Boolean);
  return Object.fromEntries(lines.map((line) => JSON.parse(line)));
}

/** One line a file, so that a diff shows which files changed. Files that were not scored keep their lines. */
export function saveBaseline(suite: string, results: Result[]): void {
  const renewed = { ...readBaseline(suite), ...Object.fromEntries(results.map(({ name, scores }) => [name, scores])) };
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toFixed(SAVED_DIGITS)) : value;
  const lines = Object.entries(renewed).map((entry) => `${JSON.stringify(entry, rounded)}\n`);
  writeFileSync(pathOf(suite), lines.sort().join(""));
}

/** The names of the scores that fell. One that became null has fallen only if there was credit to lose. */
export function fallenScores(before: Scores, now: Scores): string[] {
  return Object.keys(before).filter((key) => (now[key] ?? 0) <= (before[key] ?? 0) - MIN_CHANGE);
}
