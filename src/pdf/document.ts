import type { Limits } from "../model/limits.ts";
import { messageOf, QuireError } from "../model/problem.ts";
import { headerOffsetOf, headerVersionOf, parseVersion } from "./header.ts";
import { describePage, type PdfPage } from "./page.ts";
import { PageTree } from "./page-tree.ts";
import { type Dict, PasswordException, type XRef } from "./pdfjs/core.ts";
import { parseFile } from "./pdfjs/parse-file.ts";
import { asName } from "./values.ts";

const SIGNATURE_WINDOW = 1024;
const ASSUMED_VERSION = 1.7;

/** A parsed PDF. Throws a QuireError when the bytes cannot be opened. */
export class PdfDocument {
  readonly limits: Limits;
  xref!: XRef;
  pageTree!: PageTree;
  /** True once the xref has been rebuilt from a scan of the file. */
  isRepaired = false;
  readonly #source: Uint8Array;
  readonly #password: string | undefined;

  constructor(bytes: Uint8Array, password: string | undefined, limits: Limits) {
    this.limits = limits;
    this.#password = password;
    // pdf.js reads the whole ArrayBuffer behind a view.
    this.#source = bytes.length === bytes.buffer.byteLength ? new Uint8Array(bytes.buffer) : new Uint8Array(bytes);
    try {
      this.#withRepair(() => this.isRepaired || this.#parse());
    } catch (error) {
      throw explainFailure(error, this.#source, password);
    }
  }

  get catalog(): Dict {
    return this.xref.root;
  }

  get isEncrypted(): boolean {
    return this.xref.encrypt !== undefined;
  }

  /** Such as 1.7. The catalog's can raise the header's. */
  get version(): number {
    const raised = parseVersion(asName(this.catalog.get("Version")));
    return Math.max(headerVersionOf(this.#source) ?? ASSUMED_VERSION, raised ?? 0);
  }

  page(pageNumber: number): PdfPage {
    return describePage(this.pageTree.dictOf(pageNumber), pageNumber);
  }

  /** Runs `read`, and reports its failure as damage to `part`, which starts a sentence: "Page 3". */
  read<Result>(part: string, read: () => Result): Result {
    try {
      return this.#withRepair(read);
    } catch (error) {
      if (error instanceof QuireError) throw error;
      throw new QuireError("MALFORMED", `${part} of the PDF is damaged: ${messageOf(error)}`, { cause: error });
    }
  }

  /** Objects are parsed on demand, so a wrong xref can show at any time. It is then rebuilt from a scan of the file. */
  #withRepair<Result>(read: () => Result): Result {
    try {
      return read();
    } catch (error) {
      const isDamage = error instanceof QuireError ? error.code === "MALFORMED" : !(error instanceof PasswordException);
      if (!isDamage || this.isRepaired) throw error;
      this.isRepaired = true;
      this.#parse();
      return read();
    }
  }

  #parse(): void {
    const xref = parseFile({
      source: this.#source,
      password: this.#password,
      limits: this.limits,
      scans: this.isRepaired,
    });
    const pageTree = new PageTree(xref, this.limits);
    // Callers already know the page count, and a scan can turn up an older revision's pages.
    if (this.pageTree && this.pageTree.count !== pageTree.count) throw new Error("its cross-references are wrong.");
    this.xref = xref;
    this.pageTree = pageTree;
  }
}

function explainFailure(error: unknown, bytes: Uint8Array, password: string | undefined): QuireError {
  if (error instanceof QuireError) return error;
  if (/^(?:unknown|unsupported) encryption/.test(messageOf(error))) {
    return new QuireError("UNSUPPORTED_FORMAT", "The PDF is encrypted with a certificate or DRM, not a password.");
  }
  if (!(error instanceof PasswordException)) {
    return new QuireError("MALFORMED", describeDamage(error, Buffer.from(bytes.buffer)), { cause: error });
  }
  return password
    ? new QuireError("WRONG_PASSWORD", "The password does not open this PDF.")
    : new QuireError("PASSWORD_REQUIRED", "The PDF is locked: give its password.");
}

function describeDamage(error: unknown, file: Buffer): string {
  if (file.length === 0) return "The file is empty.";
  if (headerOffsetOf(file) === undefined) return "The file is not a PDF: it has no %PDF header.";
  if (!file.subarray(-SIGNATURE_WINDOW).includes("%%EOF")) return "The PDF is truncated: its end is missing.";
  return `The PDF is damaged beyond repair: ${messageOf(error)}`;
}
