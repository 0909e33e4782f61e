import type { Dict } from "./pdfjs/core.ts";
import { asArray, asDict } from "./values.ts";

/** Lists a name tree or a number tree. Its values are left as written, so a reference is parsed only if it is used. */
export function treeEntries(root: unknown, kind: "Names" | "Nums"): Map<unknown, unknown> {
  const entries = new Map<unknown, unknown>();
  const nodes = new Set<Dict | undefined>([asDict(root)]);
  for (const node of nodes) {
    const pairs = asArray(node?.get(kind));
    for (let index = 0; index + 1 < pairs.length; index += 2)
      entries.set(node?.xref?.fetchIfRef(pairs[index]), pairs[index + 1]);
    for (const kid of asArray(node?.getArray("Kids"))) nodes.add(asDict(kid));
  }
  return entries;
}
