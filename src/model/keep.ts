/**
 * Gives what `compute` gives, or what it gave for the same document and `options` before, even in another process.
 * For work that takes far longer than a read from the store. The value must be plain data.
 */
export type Keep = <Value>(
  options: unknown,
  compute: () => Promise<Value>,
  isWorthKeeping?: (value: Value) => boolean,
) => Promise<Value>;

export const keepNothing: Keep = (_, compute) => compute();
