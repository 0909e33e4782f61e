type Method<Owner, Key extends keyof Owner> = Owner[Key] extends (...args: infer Args) => infer Result
  ? (this: Owner, ...args: Args) => Result
  : never;

/** Puts `replacement` in place of a method of pdf.js, and gives the original. Throws when there is none. */
export function replaceMethod<Owner extends object, Key extends keyof Owner & string>(
  owner: Owner,
  name: Key,
  replacement: NoInfer<Method<Owner, Key>>,
): Owner[Key] {
  const original = owner[name];
  if (typeof original !== "function") throw missing(name);
  owner[name] = replacement as Owner[Key];
  return original;
}

/** For a getter that is to give one value for good. Throws when there is none. */
export function replaceGetter(owner: object, name: string, value: unknown): void {
  if (!(name in owner)) throw missing(name);
  Object.defineProperty(owner, name, { value });
}

/** Throws unless each method of a subclass, but for the added ones, overrides one of pdf.js's. */
export function requireOverrides({ prototype }: { prototype: object }, added: string[]): void {
  for (const name of Object.getOwnPropertyNames(prototype)) {
    if (!added.includes(name) && !(name in Object.getPrototypeOf(prototype))) throw missing(name);
  }
}

function missing(name: string): Error {
  return new Error(`pdf.js has no "${name}" for Quire to replace.`);
}
