export const COUNTERS = {
  documentsParsed: "Times that a worker opened a document",
  pagesExtracted: "Pages whose content was interpreted",
  pagesStructured: "Pages analysed for headings, lists and tables",
  pagesRecognized: "Pages read by OCR",
  pagesRendered: "Page images drawn",
  tasksRun: "Tasks sent to a worker",
  tasksCancelled: "Tasks dropped or stopped because their caller left",
  workersLost: "Workers that died or were killed",
} as const;

/** Work done since the start. */
export type Counters = Record<keyof typeof COUNTERS, number>;

export function zeroCounters(): Counters {
  return Object.fromEntries(Object.keys(COUNTERS).map((name) => [name, 0])) as Counters;
}

export function addCounters(total: Counters, more: Counters): void {
  for (const name of Object.keys(more) as (keyof Counters)[]) total[name] += more[name];
}
