import { randomUUID } from "node:crypto";
import { type GraphQLResolveInfo, responsePathAsArray } from "graphql";

type Node = Record<string | number, unknown> | null | undefined;

/**
 * A book has half a million words. Making an object of each, running five resolvers on it and stringifying it takes
 * longer than extracting the book, and an image's base64 is searched in vain for characters to escape. So those fields
 * hand the executor an empty value, write their own JSON, and the transport splices that in.
 */
export class ReadyJson {
  readonly #values: { path: (string | number)[]; json: Uint8Array }[] = [];
  /** No document can guess it, so none can pose as a value. */
  readonly #marker = randomUUID();

  get isEmpty(): boolean {
    return this.#values.length === 0;
  }

  add({ path }: GraphQLResolveInfo, json: Uint8Array): void {
    this.#values.push({ path: responsePathAsArray(path), json });
  }

  /** Puts a marker in place of each empty value whose parent no error has nulled. */
  mark(data: unknown): void {
    this.#values.forEach(({ path }, index) => {
      const parent = path.slice(0, -1).reduce((node: Node, key) => node?.[key] as Node, data as Node);
      if (parent) parent[path[path.length - 1]] = `${this.#marker}${index}`;
    });
  }

  /** Replaces the markers in a marked result's JSON. */
  splice(json: string): Buffer<ArrayBuffer> {
    const parts = json.split(new RegExp(`"${this.#marker}(\\d+)"`));
    return Buffer.concat(parts.map((part, at) => (at % 2 ? this.#values[Number(part)].json : Buffer.from(part))));
  }
}
