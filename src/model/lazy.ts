import { once } from "./once.ts";

const VALUE = Symbol("value");

/** Shared, since V8 keeps a getter of an object's own, with all that it refers to, until a full collection. */
const LAZY: PropertyDescriptor = {
  enumerable: true,
  get(this: { [VALUE](): unknown }): unknown {
    return this[VALUE]();
  },
};

/** Adds a property that is computed when it is first read. An object can have one such. */
export function withLazy<Base extends object, Key extends string, Value>(
  object: Base,
  key: Key,
  compute: () => Value,
): Base & Record<Key, Value> {
  Object.defineProperty(object, VALUE, { value: once(compute) });
  return Object.defineProperty(object, key, LAZY) as Base & Record<Key, Value>;
}
