// scripts/build-pdfjs.ts writes both modules into dist/.

/** Typed by core.ts and drawing/names.ts, its only importers. */
declare module "#pdfjs/core";

declare module "#pdfjs/display" {
  export * from "pdfjs-dist";
}
