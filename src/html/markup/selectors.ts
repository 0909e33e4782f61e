import type { HtmlNode } from "./node.ts";

/** An element's tag, and the `.classes` and `#id` that it must have. */
export interface Compound {
  tag: string;
  names: string[];
  /** Whether it must be the parent of the element that the next one selects. */
  isParent: boolean;
}

const COMPOUND = /^([a-z][a-z\d]*)?((?:[.#][\w-]+)*)$/i;
/** Keeps the work linear in the page. */
const MAX_ANCESTORS = 32;

/** Those of a list's selectors that ask only for tags, classes and ids. */
export function simpleSelectors(list: string): Compound[][] {
  if (list.includes("(")) return [];
  return list
    .split(",")
    .map(compoundsOf)
    .filter((compounds) => compounds !== undefined);
}

/** From the element itself outwards. Undefined for a selector that asks for more, such as a state. */
function compoundsOf(selector: string): Compound[] | undefined {
  const parts = selector.match(/>|[^\s>]+/g) ?? [];
  const compounds: Compound[] = [];
  for (const [at, part] of parts.entries()) {
    if (part === ">") continue;
    const [whole, tag = "", names] = COMPOUND.exec(part) ?? [];
    if (!whole) return undefined;
    compounds.push({
      tag: tag.toLowerCase(),
      names: names.match(/[.#][\w-]+/g) ?? [],
      isParent: parts[at + 1] === ">",
    });
  }
  return compounds.length > 0 ? compounds.reverse() : undefined;
}

export function selects(compounds: Compound[], node: HtmlNode): boolean {
  return matches(node, compounds[0]) && hasAncestors(node, compounds);
}

function matches({ tag, attributes }: HtmlNode, compound: Compound): boolean {
  if (compound.tag && compound.tag !== tag) return false;
  return compound.names.every((written) => {
    const name = written.slice(1);
    if (written[0] === "#") return attributes.id === name;
    return attributes.class?.includes(name) && attributes.class.split(/\s+/).includes(name);
  });
}

function hasAncestors(node: HtmlNode, compounds: Compound[]): boolean {
  let next = 1;
  for (let outer = node.parent, depth = 0; outer && next < compounds.length && depth < MAX_ANCESTORS; depth++) {
    if (matches(outer, compounds[next])) next++;
    else if (compounds[next].isParent) return false;
    outer = outer.parent;
  }
  return next === compounds.length;
}
