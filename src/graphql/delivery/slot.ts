import type { StreamWindow } from "./stream-window.ts";

export type Key = string | number;

/** A place in a response, for what the executor's result cannot carry. */
export class Slot {
  /** Stands for the empty value that the executor was given here. */
  json?: Uint8Array;
  /** Tells apart two executions of one field, of which only one may give JSON. */
  owner?: object;
  window?: StreamWindow;
  #below?: Map<Key, Slot>;

  get(key: Key): Slot | undefined {
    return this.#below?.get(key);
  }

  /** Makes the slots on the way. */
  at(path: readonly Key[]): Slot {
    return path.reduce((slot: Slot, key) => {
      const next = slot.get(key) ?? new Slot();
      slot.#below ??= new Map();
      slot.#below.set(key, next);
      return next;
    }, this);
  }
}
