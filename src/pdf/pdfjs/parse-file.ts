import type { Limits } from "../../model/limits.ts";
import { headerOffsetOf } from "../header.ts";
import { asName, asNumber } from "../values.ts";
import { type CoreDocument, LocalPdfManager, PasswordException, type XRef } from "./core.ts";
import { spellingThatOpens } from "./encryption.ts";
import { MAIN_THREAD } from "./main-thread.ts";
import { decryptWithOpenSsl } from "./patches/decrypt.ts";
import { inflateWithZlib, limitDecodedBytes } from "./patches/inflate.ts";
import { parsePackedObjectsOnDemand } from "./patches/object-streams.ts";

inflateWithZlib();
limitDecodedBytes();
decryptWithOpenSsl();
parsePackedObjectsOnDemand();

const EVALUATOR_OPTIONS = {
  maxImageSize: -1,
  disableFontFace: true,
  ignoreErrors: true,
  isEvalSupported: false,
  useSystemFonts: false,
  useWasm: true,
  useWorkerFetch: false,
};

interface FileToParse {
  /** All of its ArrayBuffer. */
  source: Uint8Array;
  password: string | undefined;
  limits: Limits;
  /** Finds the objects by a scan of the file, whatever its cross-references say. */
  scans: boolean;
}

export function parseFile(file: FileToParse): XRef {
  const document = startParsing(file);
  try {
    document.parse(file.scans);
    return document.xref;
  } catch (error) {
    const { password } = file;
    const spelling = error instanceof PasswordException && password && spellingThatOpens(document.xref, password);
    if (!spelling || spelling === password) throw error;
    return parseFile({ ...file, password: spelling });
  }
}

function startParsing({ source, password, limits }: FileToParse): CoreDocument {
  const { pdfDocument } = new LocalPdfManager({
    source,
    docId: "d",
    password,
    handler: MAIN_THREAD,
    evaluatorOptions: { ...EVALUATOR_OPTIONS, limits },
  });
  // pdf.js itself looks for the header only in the first kilobyte.
  pdfDocument.stream.start = headerOffsetOf(source) ?? 0;
  pdfDocument.parseStartXRef();
  return pdfDocument;
}

/** What an update at the end of a file must know of it. */
interface FileEnd {
  /** Offsets count from the header, which need not start the file. */
  headerOffset: number;
  lastIndexOffset: number;
  hasIndexStream: boolean;
  objectCount: number;
}

/** Undefined when the cross-references had to be rebuilt. */
export function fileEndOf({ topDict, trailer, entries, stream, pdfManager }: XRef): FileEnd | undefined {
  return (
    topDict && {
      headerOffset: stream.start,
      lastIndexOffset: pdfManager.pdfDocument.startXRef,
      hasIndexStream: asName(topDict.get("Type")) === "XRef",
      objectCount: Math.max(entries.length, asNumber(trailer.get("Size")) ?? 1),
    }
  );
}
