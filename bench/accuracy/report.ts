import { type Baseline, fallenScores } from "./baseline.ts";
import { f1, mean, type Scores } from "./metrics/basics.ts";
import type { Result } from "./score-files.ts";

export interface ReportOptions {
  /** How many of the lowest-scoring files to name. */
  worst: number;
  /** Name held-out files too. */
  reveal?: boolean;
}

function means(files: Scores[]): Scores {
  const keys = Object.keys(files[0] ?? {});
  const scores = Object.fromEntries(keys.map((key) => [key, mean(files.map((file) => file[key]))]));
  return "recall" in scores ? { f1: f1(scores), ...scores } : scores;
}

function show(scores: Scores, before: Scores = {}): string {
  const digits = (score: number | null): string => score?.toFixed(3) ?? "none";
  const shown = Object.entries(scores).map(([key, score]) => {
    const isChanged = key in before && digits(before[key]) !== digits(score);
    return `${key} ${digits(score)}${isChanged ? ` (was ${digits(before[key])})` : ""}`;
  });
  return shown.join(", ");
}

function summary(title: string, results: Result[], baseline: Baseline): string[] {
  if (!results.length) return [];
  const before = results.map(({ name }) => baseline[name]);
  const scores = show(means(results.map((result) => result.scores)), before.every(Boolean) ? means(before) : {});
  return [`${title}, ${results.length} files: ${scores}`];
}

export function worseThanBaseline(results: Result[], baseline: Baseline): Result[] {
  return results.filter(({ name, scores }) => fallenScores(baseline[name] ?? {}, scores).length);
}

/** The lines to print for one suite. */
export function report(results: Result[], baseline: Baseline, { worst, reveal }: ReportOptions): string[] {
  const tuned = results.filter((result) => !result.isHeldOut);
  const heldOut = results.filter((result) => result.isHeldOut);
  const named = reveal ? results : tuned;
  const rank = (result: Result): number => mean(Object.values(result.scores)) ?? 1;
  const lowest = named.filter((result) => rank(result) < 1).sort((a, b) => rank(a) - rank(b));
  const line = (title: string, { name, scores, note }: Result): string =>
    `${title} ${name}: ${show(scores, baseline[name])}${note ? ` [${note}]` : ""}`;
  return [
    ...lowest.slice(0, worst).map((result) => line("low", result)),
    ...worseThanBaseline(named, baseline).map((result) => line("WORSE", result)),
    ...(heldOut.length ? [...summary("tuned", tuned, baseline), ...summary("held out", heldOut, baseline)] : []),
    ...summary("all", results, baseline),
  ];
}
