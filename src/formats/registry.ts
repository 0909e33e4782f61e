import type { OpenReader } from "../model/reader.ts";
import { CODE_TYPES } from "./text/code-types.ts";

export interface BuiltInFormat {
  /** Media types by extension. */
  types: Record<string, string>;
  /** Runs on first use, in a worker. */
  load(): Promise<{ open: OpenReader }>;
}

export const BUILT_IN_FORMATS: BuiltInFormat[] = [
  { types: { pdf: "application/pdf", ai: "application/illustrator" }, load: () => import("../pdf/open.ts") },
  {
    types: { html: "text/html", htm: "text/html", xhtml: "application/xhtml+xml" },
    load: () => import("../html/open.ts"),
  },
  {
    types: {
      png: "image/png",
      jpg: "image/jpeg",
      jpeg: "image/jpeg",
      gif: "image/gif",
      bmp: "image/bmp",
      tif: "image/tiff",
      tiff: "image/tiff",
      webp: "image/webp",
    },
    load: () => import("./image/open.ts"),
  },
  {
    types: { psd: "image/vnd.adobe.photoshop", eps: "application/postscript", ps: "application/postscript" },
    load: () => import("./image/open-artwork.ts"),
  },
  {
    types: {
      docx: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
      dotx: "application/vnd.openxmlformats-officedocument.wordprocessingml.template",
      docm: "application/vnd.ms-word.document.macroEnabled.12",
      dotm: "application/vnd.ms-word.template.macroEnabled.12",
    },
    load: () => import("./office/docx/open.ts"),
  },
  { types: { doc: "application/msword", dot: "application/msword" }, load: () => import("./office/doc/open.ts") },
  { types: { rtf: "application/rtf" }, load: () => import("./office/rtf/open.ts") },
  { types: { epub: "application/epub+zip" }, load: () => import("./office/epub/open.ts") },
  {
    types: {
      odt: "application/vnd.oasis.opendocument.text",
      ott: "application/vnd.oasis.opendocument.text-template",
      ods: "application/vnd.oasis.opendocument.spreadsheet",
      ots: "application/vnd.oasis.opendocument.spreadsheet-template",
      odp: "application/vnd.oasis.opendocument.presentation",
      otp: "application/vnd.oasis.opendocument.presentation-template",
    },
    load: () => import("./office/odf/open.ts"),
  },
  {
    types: {
      xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
      xltx: "application/vnd.openxmlformats-officedocument.spreadsheetml.template",
      xlsm: "application/vnd.ms-excel.sheet.macroEnabled.12",
      xltm: "application/vnd.ms-excel.template.macroEnabled.12",
      xlam: "application/vnd.ms-excel.addin.macroEnabled.12",
    },
    load: () => import("./office/sheets/open-xlsx.ts"),
  },
  {
    types: {
      xls: "application/vnd.ms-excel",
      xlt: "application/vnd.ms-excel",
      xla: "application/vnd.ms-excel",
      xlsb: "application/vnd.ms-excel.sheet.binary.macroEnabled.12",
    },
    load: () => import("./office/sheets/open-binary-workbook.ts"),
  },
  {
    types: {
      pptx: "application/vnd.openxmlformats-officedocument.presentationml.presentation",
      potx: "application/vnd.openxmlformats-officedocument.presentationml.template",
      ppsx: "application/vnd.openxmlformats-officedocument.presentationml.slideshow",
      sldx: "application/vnd.openxmlformats-officedocument.presentationml.slide",
      pptm: "application/vnd.ms-powerpoint.presentation.macroEnabled.12",
      potm: "application/vnd.ms-powerpoint.template.macroEnabled.12",
      ppsm: "application/vnd.ms-powerpoint.slideshow.macroEnabled.12",
      ppam: "application/vnd.ms-powerpoint.addin.macroEnabled.12",
    },
    load: () => import("./office/pptx/open.ts"),
  },
  {
    types: {
      ppt: "application/vnd.ms-powerpoint",
      pot: "application/vnd.ms-powerpoint",
      pps: "application/vnd.ms-powerpoint",
    },
    load: () => import("./office/ppt/open.ts"),
  },
  {
    types: { eml: "message/rfc822", mht: "multipart/related", mhtml: "multipart/related" },
    load: () => import("./mail/open-eml.ts"),
  },
  { types: { mbox: "application/mbox" }, load: () => import("./mail/open-mbox.ts") },
  { types: { msg: "application/vnd.ms-outlook" }, load: () => import("./mail/open-msg.ts") },
  { types: { zip: "application/zip" }, load: () => import("./archive/open-zip.ts") },
  { types: { tar: "application/x-tar", tgz: "application/gzip" }, load: () => import("./archive/open-tar.ts") },
  { types: { gz: "application/gzip" }, load: () => import("./archive/open-gzip.ts") },
  { types: { mp3: "audio/mpeg" }, load: () => import("./audio/open.ts") },
  { types: { csv: "text/csv", tsv: "text/tab-separated-values" }, load: () => import("./text/open-csv.ts") },
  { types: { md: "text/markdown", markdown: "text/markdown" }, load: () => import("./text/open-markdown.ts") },
  {
    types: { txt: "text/plain", text: "text/plain", log: "text/plain", rst: "text/plain" },
    load: () => import("./text/open-text.ts"),
  },
  { types: CODE_TYPES, load: () => import("./text/open-code.ts") },
];

export function builtInFormat(type: string): BuiltInFormat | undefined {
  return BUILT_IN_FORMATS.find((format) => Object.hasOwn(format.types, type));
}
