import type { Tree } from "../model/tree.ts";

/** A copy in which each note and each of its marks has the prefix. Documents that are joined each have a note 1. */
export function relabelNotes(tree: Tree, prefix: string): Tree {
  return JSON.parse(JSON.stringify(tree), (key, value) => (key === "label" && value !== null ? prefix + value : value));
}
