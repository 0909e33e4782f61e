// scripts/build-pdfjs.ts writes both modules into dist/.

/** Typed by core.ts, its only importer. */
declare module "#pdfjs/core";

declare module "#pdfjs/display" {
  export * from "pdfjs-dist";
}
