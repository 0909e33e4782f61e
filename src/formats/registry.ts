import type { OpenReader } from "./reader.ts";

export interface BuiltInFormat {
  /** Media types by extension. */
  types: Record<string, string>;
  /** Runs on first use, in a worker. */
  load(): Promise<{ open: OpenReader }>;
}

export const BUILT_IN_FORMATS: BuiltInFormat[] = [
  { types: { pdf: "application/pdf", ai: "application/illustrator" }, load: () => import("./pdf/open.ts") },
  {
    types: { html: "text/html", htm: "text/html", xhtml: "application/xhtml+xml" },
    load: () => import("./html/open.ts"),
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
];

export function builtInFormat(type: string): BuiltInFormat | undefined {
  return BUILT_IN_FORMATS.find((format) => Object.hasOwn(format.types, type));
}
