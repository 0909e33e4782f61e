import type { Limits } from "../../model/limits.ts";
import { messageOf, QuireError } from "../../model/problem.ts";
import { ASSET_HANDLER } from "./assets.ts";
import { type Dict, LocalPdfManager, PasswordException, type XRef } from "./core.ts";
import { describePage, type PdfPage } from "./page.ts";
import { PageTree } from "./page-tree.ts";

const SIGNATURE_WINDOW = 1024;

const EVALUATOR_OPTIONS = {
  maxImageSize: -1,
  disableFontFace: true,
  ignoreErrors: true,
  isEvalSupported: false,
  useSystemFonts: false,
  useWasm: true,
  useWorkerFetch: false,
};

/** A parsed PDF. Throws a QuireError when the bytes cannot be opened. */
export class PdfDocument {
  readonly limits: Limits;
  readonly xref: XRef;
  readonly pageTree: PageTree;

  constructor(bytes: Uint8Array, password: string | undefined, limits: Limits) {
    this.limits = limits;
    // pdf.js reads the whole ArrayBuffer behind a view.
    const source = bytes.length === bytes.buffer.byteLength ? new Uint8Array(bytes.buffer) : new Uint8Array(bytes);
    try {
      [this.xref, this.pageTree] = parseOrRecover(source, password, limits);
    } catch (error) {
      throw explainFailure(error, source, password);
    }
  }

  get catalog(): Dict {
    return this.xref.root;
  }

  get isEncrypted(): boolean {
    return this.xref.encrypt !== undefined;
  }

  page(pageNumber: number): PdfPage {
    return describePage(this.pageTree.dictOf(pageNumber), pageNumber);
  }
}

function parseOrRecover(source: Uint8Array, password: string | undefined, limits: Limits): [XRef, PageTree] {
  const parse = (recoveryMode: boolean): [XRef, PageTree] => {
    const evaluatorOptions = { ...EVALUATOR_OPTIONS, limits };
    const manager = new LocalPdfManager({ source, docId: "d", password, handler: ASSET_HANDLER, evaluatorOptions });
    const document = manager.pdfDocument;
    document.checkHeader();
    document.parseStartXRef();
    document.parse(recoveryMode);
    return [document.xref, new PageTree(document.xref, limits)];
  };
  try {
    return parse(false);
  } catch (error) {
    const isFinal = error instanceof QuireError ? error.code !== "MALFORMED" : error instanceof PasswordException;
    if (isFinal) throw error;
    return parse(true);
  }
}

function explainFailure(error: unknown, bytes: Uint8Array, password: string | undefined): QuireError {
  if (error instanceof QuireError) return error;
  if (!(error instanceof PasswordException)) {
    return new QuireError("MALFORMED", describeDamage(error, Buffer.from(bytes.buffer)), { cause: error });
  }
  return password
    ? new QuireError("WRONG_PASSWORD", "The password does not open this PDF.")
    : new QuireError("PASSWORD_REQUIRED", "The PDF is locked: give its password.");
}

function describeDamage(error: unknown, file: Buffer): string {
  if (file.length === 0) return "The file is empty.";
  if (!file.subarray(0, SIGNATURE_WINDOW).includes("%PDF-")) return "The file is not a PDF: it has no %PDF header.";
  if (!file.subarray(-SIGNATURE_WINDOW).includes("%%EOF")) return "The PDF is truncated: its end is missing.";
  return `The PDF is damaged beyond repair: ${messageOf(error)}`;
}
