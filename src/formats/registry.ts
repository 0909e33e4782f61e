import type { OpenReader } from "../model/reader.ts";
import { TYPES_BY_READER } from "./media-types.ts";

interface BuiltInFormat {
  /** Media types by extension. */
  types: Record<string, string>;
  /** Runs on first use, in a worker. */
  load(): Promise<{ open: OpenReader }>;
}

type ReaderName = keyof typeof TYPES_BY_READER;

const READERS: Record<ReaderName, BuiltInFormat["load"]> = {
  pdf: () => import("../pdf/open.ts"),
  html: () => import("../html/open.ts"),
  image: () => import("./image/open.ts"),
  artwork: () => import("./image/open-artwork.ts"),
  docx: () => import("./office/docx/open.ts"),
  doc: () => import("./office/doc/open.ts"),
  rtf: () => import("./office/rtf/open.ts"),
  epub: () => import("./office/epub/open.ts"),
  odf: () => import("./office/odf/open.ts"),
  xlsx: () => import("./office/sheets/open-xlsx.ts"),
  xls: () => import("./office/sheets/open-binary-workbook.ts"),
  pptx: () => import("./office/pptx/open.ts"),
  ppt: () => import("./office/ppt/open.ts"),
  eml: () => import("./mail/open-eml.ts"),
  mbox: () => import("./mail/open-mbox.ts"),
  msg: () => import("./mail/open-msg.ts"),
  tnef: () => import("./mail/open-tnef.ts"),
  zip: () => import("./archive/open-zip.ts"),
  tar: () => import("./archive/open-tar.ts"),
  gzip: () => import("./archive/open-gzip.ts"),
  audio: () => import("./audio/open.ts"),
  csv: () => import("./text/open-csv.ts"),
  markdown: () => import("./text/open-markdown.ts"),
  text: () => import("./text/open-text.ts"),
  code: () => import("./text/open-code.ts"),
};

export const BUILT_IN_FORMATS: BuiltInFormat[] = Object.entries(READERS).map(([name, load]) => ({
  types: TYPES_BY_READER[name as ReaderName],
  load,
}));

export function builtInFormat(type: string): BuiltInFormat | undefined {
  return BUILT_IN_FORMATS.find((format) => Object.hasOwn(format.types, type));
}
