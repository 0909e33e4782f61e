import type { PdfDocument } from "../../document.ts";
import type { Dict } from "../../pdfjs/core.ts";
import { treeEntries } from "../../tree-entries.ts";
import { asDict, asList, asText } from "../../values.ts";
import { encodeText, freeName, newDict } from "../objects.ts";

/** The name tree of all the files' attachments. Those pinned to a page go with that page. */
export function mergeAttachments(documents: PdfDocument[]): Dict | undefined {
  const files = new Map<string, Dict>();
  for (const { catalog, xref } of documents) {
    for (const [key, entry] of treeEntries(asDict(catalog.get("Names"))?.get("EmbeddedFiles"), "Names")) {
      const file = asDict(xref.fetchIfRef(entry));
      if (file) files.set(freeKey(String(key), files), file);
    }
  }
  // A name tree is sorted by its keys' bytes.
  return files.size > 0 ? newDict({ Names: [...files].sort(([a], [b]) => (a < b ? -1 : 1)).flat() }) : undefined;
}

/** Its own bytes where they are free, because a portfolio and links name a file by them. */
function freeKey(key: string, files: Map<string, Dict>): string {
  if (!files.has(key)) return key;
  return encodeText(freeName(asText(key) ?? "", { has: (name) => files.has(encodeText(name)) }));
}

/** The attachments that stand for a document as a whole, as an electronic invoice's XML does. */
export function mergeAssociatedFiles(documents: PdfDocument[]): Dict[] | undefined {
  const files = documents.flatMap(({ catalog }) =>
    asList(catalog.getArray("AF")).flatMap((file) => asDict(file) ?? []),
  );
  return files.length > 0 ? files : undefined;
}
