import { setImmediate } from "node:timers/promises";

/** Like Promise.all over `read`, but starting thousands of reads at once would hold up every other request. */
export async function inWindows<Item, Value>(
  items: Item[],
  size: number,
  read: (item: Item) => Promise<Value>,
): Promise<Value[]> {
  const windows: Value[][] = [];
  for (let start = 0; start < items.length; start += size) {
    // Cached results arrive without a pause.
    if (start > 0) await setImmediate();
    windows.push(await Promise.all(items.slice(start, start + size).map(read)));
  }
  return windows.flat();
}
