import { type Signal, signal } from "@preact/signals";

const signals = new Map<string, Signal>();

/** A signal that outlasts its component and a reload, until the browser's tab closes. One for each key. */
export function stored<Value>(name: string, initial: Value): Signal<Value> {
  const key = `quire:${location.pathname}:${name}`;
  const known = signals.get(key);
  if (known) return known;
  const saved = sessionStorage.getItem(key);
  const created = signal<Value>(saved === null ? initial : JSON.parse(saved));
  created.subscribe((value) => {
    if (value === initial) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
  });
  signals.set(key, created);
  return created;
}

/** Adds an item to a list, or takes it out. */
export function setMember<Item>(list: Signal<Item[]>, item: Item, isMember: boolean): void {
  const others = list.value.filter((each) => each !== item);
  list.value = isMember ? [...others, item] : others;
}
