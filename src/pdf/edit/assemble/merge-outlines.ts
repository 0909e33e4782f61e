import { targetOf } from "../../destinations.ts";
import { Dict } from "../../pdfjs/core.ts";
import { asDict, asNumber } from "../../values.ts";
import { assign, indirect, name, newDict, pick } from "../objects.ts";
import type { Origin } from "./origin.ts";

/** The bookmarks that lead to kept pages. The children of a dropped one take its place. */
export function mergeOutlines(origins: Origin[]): Dict | undefined {
  const items = origins.flatMap((origin) =>
    keptChildren(asDict(origin.document.catalog.get("Outlines")), origin, new Set()),
  );
  return items.length > 0 ? adopt(indirect(newDict({ Type: name("Outlines") })), items, true) : undefined;
}

function keptChildren(parent: Dict | undefined, origin: Origin, seen: Set<Dict>): Dict[] {
  const kept: Dict[][] = [];
  for (let item = parent?.get("First"); item instanceof Dict && !seen.has(item); item = item.get("Next")) {
    const children = keptChildren(item, origin, seen.add(item));
    const target = targetOf(item);
    const destination = origin.destination(target);
    const isKept = target === undefined ? children.length > 0 || origin.isWhole : destination !== undefined;
    const copy = assign(pick(item, ["Title", "C", "F", ...(destination ? [] : ["A"])]), { Dest: destination });
    kept.push(isKept ? [adopt(indirect(copy), children, (asNumber(item.get("Count")) ?? 0) > 0)] : children);
  }
  return kept.flat();
}

function adopt(parent: Dict, children: Dict[], isOpen: boolean): Dict {
  let shown = 0;
  for (const [index, child] of children.entries()) {
    assign(child, { Parent: parent, Prev: children[index - 1], Next: children[index + 1] });
    shown += 1 + Math.max(0, asNumber(child.get("Count")) ?? 0);
  }
  return assign(parent, { First: children[0], Last: children.at(-1), Count: (isOpen ? shown : -shown) || undefined });
}
