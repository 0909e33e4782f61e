const LONGEST_DELAY_MS = 2 ** 31 - 1;

/** Milliseconds that Node's timers accept: they refuse a fraction, and fire at once past about 24 days. */
export function timerDelay(seconds: number): number {
  return Math.min(Math.ceil(seconds * 1000), LONGEST_DELAY_MS);
}
