/** Named scores from 0 to 1. A score is null where the file has nothing that it measures. */
export type Scores = Record<string, number | null>;

export type Retrieval = Record<"precision" | "recall", number | null>;

/** Leaves nulls out. */
export function mean(values: (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length ? known.reduce((sum, value) => sum + value, 0) / known.length : null;
}

export function f1(scores: Scores): number {
  const [precision, recall] = [scores.precision ?? 0, scores.recall ?? 0];
  return precision + recall ? (2 * precision * recall) / (precision + recall) : 0;
}

export function retrieval(hits: number, truth: unknown[], predicted: unknown[]): Retrieval {
  return {
    precision: predicted.length ? hits / predicted.length : null,
    recall: truth.length ? hits / truth.length : null,
  };
}

/** Precision and recall between two multisets. */
export function overlap(truth: string[], predicted: string[]): Retrieval {
  const left = new Map<string, number>();
  for (const item of truth) left.set(item, (left.get(item) ?? 0) + 1);
  let hits = 0;
  for (const item of predicted) {
    const count = left.get(item);
    if (!count) continue;
    left.set(item, count - 1);
    hits++;
  }
  return retrieval(hits, truth, predicted);
}

/** A `swapCost` of 2 allows only insertions and deletions. */
export function editDistance<Item>(a: ArrayLike<Item>, b: ArrayLike<Item>, swapCost: number): number {
  const row = Int32Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    let diagonal = row[0]++;
    for (let j = 0; j < b.length; j++) {
      const best = Math.min(diagonal + (a[i] === b[j] ? 0 : swapCost), row[j] + 1, row[j + 1] + 1);
      diagonal = row[j + 1];
      row[j + 1] = best;
    }
  }
  return row[b.length];
}

/** 0 for the same sequence, 1 for two with nothing in common. */
export function difference<Item>(a: ArrayLike<Item>, b: ArrayLike<Item>): number {
  return editDistance(a, b, 1) / Math.max(a.length, b.length, 1);
}
