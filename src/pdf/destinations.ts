import type { PdfDocument } from "./document.ts";
import type { Dict, XRef } from "./pdfjs/core.ts";
import { treeEntries } from "./tree-entries.ts";
import { asArray, asDict, asName } from "./values.ts";

const namedDestinations = new WeakMap<XRef, Map<unknown, unknown>>();

/** The page of this document that a link or bookmark leads to. */
export function targetPageOf(document: PdfDocument, item: Dict): number | null {
  return pageOf(document, explicitDestination(document, targetOf(item)));
}

/** Where a link or bookmark leads inside its own file, as it states it. */
export function targetOf(item: Dict): unknown {
  const action = asDict(item.get("A"));
  return item.get("Dest") ?? (asName(action?.get("S")) === "GoTo" ? action?.get("D") : undefined);
}

/** A page, then how to show it. Empty for an unknown name. */
export function explicitDestination(document: PdfDocument, stated: unknown): unknown[] {
  const name = asName(stated) ?? stated;
  const destination = typeof name === "string" ? lookUp(document, name) : stated;
  return asArray(asDict(destination)?.get("D") ?? destination);
}

export function pageOf(document: PdfDocument, [page]: unknown[]): number | null {
  if (typeof page !== "number") return document.pageTree.numberOf(page) ?? null;
  return Number.isInteger(page) && page >= 0 && page < document.pageTree.count ? page + 1 : null;
}

function lookUp({ xref, catalog }: PdfDocument, name: string): unknown {
  let destinations = namedDestinations.get(xref);
  if (!destinations) {
    destinations = treeEntries(asDict(catalog.get("Names"))?.get("Dests"), "Names");
    namedDestinations.set(xref, destinations);
  }
  return xref.fetchIfRef(destinations.get(name)) ?? asDict(catalog.get("Dests"))?.get(name);
}
