import { enforceLimit } from "../../model/limits.ts";
import { QuireError } from "../../model/problem.ts";
import type { ReaderSettings } from "../../model/settings.ts";
import { isSigned } from "../forms/signatures.ts";
import type { Dict, XRef } from "../pdfjs/core.ts";
import { asDict } from "../values.ts";
import { mergeAssociatedFiles, mergeAttachments } from "./assemble/merge-attachments.ts";
import { mergeForms, reconcileAppearances } from "./assemble/merge-forms.ts";
import { mergeLayers } from "./assemble/merge-layers.ts";
import { mergeOutlines } from "./assemble/merge-outlines.ts";
import { Origin } from "./assemble/origin.ts";
import { editPdf, refuseDynamicXfa } from "./edit-pdf.ts";
import { assign, indirect, name, newDict, pick } from "./objects.ts";
import { needsPassword, requirePermission } from "./protection.ts";
import { writePdf } from "./write/write-pdf.ts";

const LEAST_VERSION = 1.7;
/** What the catalog keeps when all parts come from one file. */
const SOLE_ORIGIN_KEYS = ["Lang", "OutputIntents", "ViewerPreferences", "Collection"];

export interface PdfPart {
  bytes: Uint8Array;
  password?: string;
  /** All by default. */
  pages?: number[];
  /** Degrees clockwise, on top of each page's own rotation. */
  rotate: number;
  /** No signature survives assembly, so a signed PDF is refused without this. */
  discardSignatures?: boolean;
}

export function assemblePdf(parts: PdfPart[], settings: ReaderSettings): Promise<Uint8Array> {
  return editPdf(async () => {
    const origins: Origin[] = [];
    const pages: Dict[] = [];
    for (const [index, part] of parts.entries()) {
      try {
        const origin = originFor(part, origins, settings);
        const numbers = checkedPages(part, origin);
        enforceLimit(settings.limits, "maxPages", pages.length + numbers.length, "The page count of the new PDF");
        for (const number of numbers) pages.push(origin.copyPage(number, part.rotate));
      } catch (error) {
        throw error instanceof QuireError ? new QuireError(error.code, `Part ${index + 1}: ${error.message}`) : error;
      }
    }
    if (pages.length === 0) throw new QuireError("BAD_INPUT", "A PDF needs at least one page: give a part.");

    const lockedLike = sharedLock(origins);
    const byXref = new Map<XRef | null, Origin>(origins.map((origin) => [origin.document.xref, origin]));
    reconcileAppearances(origins, settings.formFonts);
    for (const origin of origins) origin.linkPages();
    const info = origins.length === 1 ? asDict(origins[0].document.xref.trailer.get("Info")) : undefined;
    return writePdf(buildCatalog(pages, origins), info, {
      version: Math.max(LEAST_VERSION, ...origins.map(({ document }) => document.version)),
      packsObjects: true,
      lockedLike,
      replace: (dict) => {
        const origin = byXref.get(dict.xref);
        return origin ? origin.replace(dict) : dict;
      },
      revise: (stream) => byXref.get(stream.dict.xref)?.revise(stream),
    });
  });
}

/** Parts with the same bytes share an origin, so that links and fields work across them. */
function originFor(part: PdfPart, origins: Origin[], settings: ReaderSettings): Origin {
  let origin = origins.find(
    ({ bytes, password }) => password === part.password && Buffer.compare(bytes, part.bytes) === 0,
  );
  if (!origin) {
    origin = new Origin(part.bytes, part.password, settings.limits);
    requirePermission(origin.document.xref, part.password, "taking or rearranging its pages");
    refuseDynamicXfa(origin.document);
    origins.push(origin);
  }
  if (!part.discardSignatures && origin.fields.some(isSigned)) {
    throw new QuireError(
      "FORBIDDEN",
      "The PDF is signed, and a new PDF would not be: set `discardSignatures` to accept that.",
    );
  }
  return origin;
}

function checkedPages({ pages, rotate }: PdfPart, origin: Origin): number[] {
  const { count } = origin.document.pageTree;
  if (rotate % 90 !== 0) throw new QuireError("BAD_INPUT", `\`rotate\` must be a multiple of 90, not ${rotate}.`);
  if (pages?.length === 0) throw new QuireError("BAD_INPUT", "`pages` is empty: leave it out to take every page.");
  const missing = pages?.find((number) => !Number.isInteger(number) || number < 1 || number > count);
  if (missing !== undefined) throw new QuireError("BAD_INPUT", `There is no page ${missing}: the last is ${count}.`);
  return pages ?? Array.from({ length: count }, (_, index) => index + 1);
}

/** A file has one encryption, which must protect every part as well as its own did. */
function sharedLock(origins: Origin[]): XRef | undefined {
  const locked = origins.filter(({ document }) => document.isEncrypted);
  const terms = locked.map(({ password, document: { xref } }) =>
    JSON.stringify([password ?? "", ...["P", "R"].map((key) => xref.encrypt?.dict.get(key)), needsPassword(xref)]),
  );
  if (new Set(terms).size > 1) {
    throw new QuireError(
      "FORBIDDEN",
      "The parts are encrypted with different passwords or permissions, and one PDF cannot keep both.",
    );
  }
  return locked[0]?.document.xref;
}

function buildCatalog(pages: Dict[], origins: Origin[]): Dict {
  const tree = indirect(newDict({ Type: name("Pages"), Kids: pages, Count: pages.length }));
  for (const page of pages) page.set("Parent", tree);
  const { catalog } = origins[0].document;
  // An attachment may hold all that an excerpt leaves out.
  const whole = origins.filter(({ isWhole }) => isWhole).map(({ document }) => document);
  const scripts = origins.length === 1 ? asDict(catalog.get("Names"))?.get("JavaScript") : undefined;
  // Fields' own scripts call the functions that the document's define.
  const names = newDict({ JavaScript: scripts, EmbeddedFiles: mergeAttachments(whole) });
  return assign(origins.length === 1 ? pick(catalog, SOLE_ORIGIN_KEYS) : newDict({}), {
    Type: name("Catalog"),
    Pages: tree,
    AcroForm: mergeForms(origins),
    Outlines: mergeOutlines(origins),
    OCProperties: mergeLayers(origins.map(({ document }) => document.catalog)),
    Names: names.getKeys().length > 0 ? names : undefined,
    AF: mergeAssociatedFiles(whole),
  });
}
