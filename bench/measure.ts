import { setTimeout as sleep } from "node:timers/promises";

export async function timeMs(run: () => unknown): Promise<number> {
  const start = performance.now();
  await run();
  return performance.now() - start;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}

export async function repeat<Value>(count: number, run: (index: number) => Promise<Value>): Promise<Value[]> {
  const values: Value[] = [];
  for (let index = 0; index < count; index++) values.push(await run(index));
  return values;
}

/** Takes samples until `work` settles, and at least one. */
export async function sampleDuring<Value>(
  work: Promise<unknown>,
  everyMs: number,
  take: () => Promise<Value>,
): Promise<Value[]> {
  let isDone = false;
  const done = Promise.allSettled([work]).then(() => {
    isDone = true;
  });
  const samples: Value[] = [];
  do {
    samples.push(await take());
    await Promise.race([done, sleep(everyMs)]);
  } while (!isDone);
  return samples;
}

/** A row of a Markdown table, printed as soon as it is measured. */
export function printRow(...cells: (string | number)[]): void {
  const shown = cells.map((cell) => (typeof cell === "string" ? cell : cell.toFixed(cell < 10 && cell % 1 ? 1 : 0)));
  console.log(`| ${shown.join(" | ")} |`);
}

export function printHead(...titles: string[]): void {
  console.log(`\n| ${titles.join(" | ")} |\n|${"---|".repeat(titles.length)}`);
}
