import { CODE_TYPES } from "./text/code-types.ts";

/** For each built-in reader, the media types of the extensions that it takes. */
export const TYPES_BY_READER = {
  pdf: { pdf: "application/pdf", ai: "application/illustrator" },
  html: { html: "text/html", htm: "text/html", xhtml: "application/xhtml+xml" },
  image: {
    png: "image/png",
    jpg: "image/jpeg",
    jpeg: "image/jpeg",
    gif: "image/gif",
    bmp: "image/bmp",
    tif: "image/tiff",
    tiff: "image/tiff",
    webp: "image/webp",
  },
  artwork: { psd: "image/vnd.adobe.photoshop", eps: "application/postscript", ps: "application/postscript" },
  docx: {
    docx: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    dotx: "application/vnd.openxmlformats-officedocument.wordprocessingml.template",
    docm: "application/vnd.ms-word.document.macroEnabled.12",
    dotm: "application/vnd.ms-word.template.macroEnabled.12",
  },
  doc: { doc: "application/msword", dot: "application/msword" },
  rtf: { rtf: "application/rtf" },
  epub: { epub: "application/epub+zip" },
  odf: {
    odt: "application/vnd.oasis.opendocument.text",
    ott: "application/vnd.oasis.opendocument.text-template",
    ods: "application/vnd.oasis.opendocument.spreadsheet",
    ots: "application/vnd.oasis.opendocument.spreadsheet-template",
    odp: "application/vnd.oasis.opendocument.presentation",
    otp: "application/vnd.oasis.opendocument.presentation-template",
  },
  xlsx: {
    xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    xltx: "application/vnd.openxmlformats-officedocument.spreadsheetml.template",
    xlsm: "application/vnd.ms-excel.sheet.macroEnabled.12",
    xltm: "application/vnd.ms-excel.template.macroEnabled.12",
    xlam: "application/vnd.ms-excel.addin.macroEnabled.12",
  },
  xls: {
    xls: "application/vnd.ms-excel",
    xlt: "application/vnd.ms-excel",
    xla: "application/vnd.ms-excel",
    xlsb: "application/vnd.ms-excel.sheet.binary.macroEnabled.12",
  },
  pptx: {
    pptx: "application/vnd.openxmlformats-officedocument.presentationml.presentation",
    potx: "application/vnd.openxmlformats-officedocument.presentationml.template",
    ppsx: "application/vnd.openxmlformats-officedocument.presentationml.slideshow",
    sldx: "application/vnd.openxmlformats-officedocument.presentationml.slide",
    pptm: "application/vnd.ms-powerpoint.presentation.macroEnabled.12",
    potm: "application/vnd.ms-powerpoint.template.macroEnabled.12",
    ppsm: "application/vnd.ms-powerpoint.slideshow.macroEnabled.12",
    ppam: "application/vnd.ms-powerpoint.addin.macroEnabled.12",
  },
  ppt: {
    ppt: "application/vnd.ms-powerpoint",
    pot: "application/vnd.ms-powerpoint",
    pps: "application/vnd.ms-powerpoint",
  },
  eml: { eml: "message/rfc822", mht: "multipart/related", mhtml: "multipart/related" },
  mbox: { mbox: "application/mbox" },
  msg: { msg: "application/vnd.ms-outlook" },
  tnef: { tnef: "application/vnd.ms-tnef" },
  zip: { zip: "application/zip" },
  tar: { tar: "application/x-tar", tgz: "application/gzip" },
  gzip: { gz: "application/gzip" },
  audio: { mp3: "audio/mpeg" },
  csv: { csv: "text/csv", tsv: "text/tab-separated-values" },
  markdown: { md: "text/markdown", markdown: "text/markdown" },
  text: { txt: "text/plain", text: "text/plain", log: "text/plain", rst: "text/plain" },
  code: CODE_TYPES,
} satisfies Record<string, Record<string, string>>;

const MEDIA_TYPES = new Map(Object.values(TYPES_BY_READER).flatMap((types) => Object.entries(types)));

/** Undefined for an extension that no built-in reader takes. */
export function builtInMediaType(type: string): string | undefined {
  return MEDIA_TYPES.get(type);
}

/** The usual one first. */
export function extensionsOf(mediaType: string): string[] {
  return [...MEDIA_TYPES.keys()].filter((type) => MEDIA_TYPES.get(type) === mediaType);
}
