import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { transformSync } from "esbuild";
import { applyEdits, CORE, DISPLAY, type ModuleCopy } from "../src/pdf/pdfjs/source-edits.ts";

function copyModule({ original, name, exports, edits }: ModuleCopy): void {
  const source = readFileSync(createRequire(import.meta.url).resolve(`pdfjs-dist/legacy/build/${original}`), "utf8");
  const licence = source.slice(0, source.indexOf("*/") + 2);
  const notice = "/* Changed for Quire: minified, with more exports, fewer polyfills and a few fixes. */";
  // esbuild refuses to export a name that the source lacks.
  const { code } = transformSync(`${applyEdits(source, edits)}\nexport { ${exports.join(", ")} };`, {
    format: "esm",
    minifyWhitespace: true,
    legalComments: "none",
  });
  writeFileSync(`dist/pdfjs/${name}.js`, `${licence}\n${notice}\n${code}`);
}

mkdirSync("dist/pdfjs", { recursive: true });
copyModule(CORE);
copyModule(DISPLAY);

// Loading these replaces and overrides pdf.js's methods, and throws if one is gone.
await import("../src/pdf/pdfjs/parse-file.ts");
await import("../src/pdf/pdfjs/drawing/draw-page.ts");
