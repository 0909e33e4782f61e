import type { DescribedTag } from "../layout/elements/tags.ts";
import type { Tag } from "../model/page-content.ts";
import type { PdfDocument } from "./document.ts";
import type { Dict, XRef } from "./pdfjs/core.ts";
import { treeEntries } from "./tree-entries.ts";
import { asArray, asDict, asName, asText } from "./values.ts";

const BLOCK_ROLES = new Set(
  "P H H1 H2 H3 H4 H5 H6 Title LI TD TH Caption TOCI BlockQuote Note FENote Figure".split(" "),
);
/** Their paragraphs are their parts, so they take the place of a P inside them. */
const PARAGRAPH_HOLDERS = new Set("LI TD TH Caption TOCI Note FENote".split(" "));
const MAX_STEPS = 16;

const parentTrees = new WeakMap<XRef, Map<unknown, unknown>>();

/** Goes from the page's marks up to their elements, so the rest of the structure tree is never parsed. */
export function readTags(document: PdfDocument, pageNumber: number): Map<number, Tag> {
  const tags = new Map<number, Tag>();
  const { xref, catalog, pageTree } = document;
  const key = pageTree.dictOf(pageNumber).get("StructParents");
  const root = key === undefined ? undefined : asDict(catalog.get("StructTreeRoot"));
  if (!root) return tags;
  const parentTree = parentTrees.get(xref) ?? treeEntries(root.get("ParentTree"), "Nums");
  parentTrees.set(xref, parentTree);
  const roleMap = asDict(root.get("RoleMap"));
  for (const [markId, entry] of asArray(xref.fetchIfRef(parentTree.get(key))).entries()) {
    const tag = tagOf(asDict(xref.fetchIfRef(entry)), roleMap);
    if (tag) tags.set(markId, tag);
  }
  return tags;
}

function tagOf(leaf: Dict | undefined, roleMap: Dict | undefined): Tag | undefined {
  let paragraph: Tag | undefined;
  let element = leaf;
  for (let step = 0; element && step < MAX_STEPS; step++, element = asDict(element.get("P"))) {
    const role = standardRole(element, roleMap);
    if (paragraph && role === "LBody") continue;
    if (paragraph && !PARAGRAPH_HOLDERS.has(role)) break;
    if (!BLOCK_ROLES.has(role)) continue;
    const tag: DescribedTag = { role, element: Number.parseInt(element.objId ?? "-1", 10) };
    if (role === "Figure")
      tag.description = asText(element.get("Alt"))
        ?.replace(/[\s\0]+/g, " ")
        .trim();
    if (role !== "P") return tag;
    paragraph = tag;
  }
  return paragraph;
}

function standardRole(element: Dict, roleMap: Dict | undefined): string {
  let role = asName(element.get("S")) ?? "";
  for (let step = 0; step < MAX_STEPS && !BLOCK_ROLES.has(role) && roleMap?.has(role); step++) {
    role = asName(roleMap.get(role)) ?? "";
  }
  return role;
}
