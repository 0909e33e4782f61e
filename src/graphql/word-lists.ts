import { randomUUID } from "node:crypto";
import { collectSubFields } from "@graphql-tools/utils";
import { type GraphQLObjectType, type GraphQLResolveInfo, getNamedType, responsePathAsArray } from "graphql";
import type { PageText } from "../model/page-content.ts";
import { type SelectedField, writeWordsJson } from "./write-words-json.ts";

type Node = Record<string | number, unknown> | null | undefined;

/**
 * A book has half a million words. Making an object of each, running five resolvers on it and
 * stringifying it takes longer than extracting the book. So `Page.words` hands the executor an
 * empty list, writes the real one straight from its columns, and the transport splices that in.
 */
export class WordLists {
  readonly #lists: { path: (string | number)[]; json: Uint8Array }[] = [];
  /** No document can guess it, so none can pose as a list. */
  readonly #marker = randomUUID();

  get isEmpty(): boolean {
    return this.#lists.length === 0;
  }

  /** Gives the size of the JSON. */
  add(page: PageText, pageNumber: number, info: GraphQLResolveInfo): number {
    const json = writeWordsJson(page, pageNumber, selectedFields(info));
    this.#lists.push({ path: responsePathAsArray(info.path), json });
    return json.length;
  }

  /** Puts a marker in place of each empty list that no error has nulled. */
  mark(data: unknown): void {
    this.#lists.forEach(({ path }, index) => {
      const page = path.slice(0, -1).reduce((node: Node, key) => node?.[key] as Node, data as Node);
      const key = path[path.length - 1];
      if (page?.[key]) page[key] = `${this.#marker}${index}`;
    });
  }

  /** Replaces the markers in a marked result's JSON. */
  splice(json: string): Buffer<ArrayBuffer> {
    const parts = json.split(new RegExp(`"${this.#marker}(\\d+)"`));
    return Buffer.concat(parts.map((part, at) => (at % 2 ? this.#lists[Number(part)].json : Buffer.from(part))));
  }
}

function selectedFields(info: GraphQLResolveInfo): SelectedField[] {
  const wordType = getNamedType(info.returnType) as GraphQLObjectType;
  // The function memoizes on its arguments' identity, and the executor shares these among all pages.
  const fieldNodes = info.fieldNodes as GraphQLResolveInfo["fieldNodes"][number][];
  const { fields } = collectSubFields(info.schema, info.fragments, info.variableValues, wordType, fieldNodes);
  return Array.from(fields, ([alias, [node]]) => ({ alias, name: node.name.value }));
}
