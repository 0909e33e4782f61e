import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { transformSync } from "esbuild";

/** Private names of pdf.js's core, typed in src/pdf/pdfjs/core.ts. */
const CORE_EXPORTS = [
  "AESBaseCipher",
  "ARCFourCipher",
  "BUILT_IN_CMAPS",
  "BaseStream",
  "BinaryCMapReader",
  "CFFParser",
  "CipherTransform",
  "CipherTransformFactory",
  "DecodeStream",
  "Dict",
  "FlateStream",
  "Lexer",
  "LocalPdfManager",
  "Name",
  "NullStream",
  "PDF17",
  "PDF20",
  "Parser",
  "PartialEvaluator",
  "PasswordException",
  "Ref",
  "SimpleXMLParser",
  "Stream",
  "Type1Parser",
  "XRef",
  "clearPrimitiveCaches",
  "getDingbatsGlyphsUnicode",
  "getEncoding",
  "getGlyphMapForStandardFonts",
  "getGlyphsUnicode",
  "getMetrics",
  "getStandardFontName",
  "setVerbosityLevel",
  "stringToPDFString",
];

/** Typed in src/pdf/pdfjs/drawing.ts. */
const CORE_DRAWING_EXPORTS = [
  "AnnotationFactory",
  "GlobalColorSpaceCache",
  "OperatorList",
  "PDFImage",
  "Stream",
  "RefSetCache",
];
const DISPLAY_EXPORTS = [
  "CanvasGraphics",
  "NodeCanvasFactory",
  "NodeFilterFactory",
  "OptionalContentConfig",
  "PDFObjects",
  "PatternInfo",
  "makePathFromDrawOPS",
];

/** On Node 20 these replace Array.prototype.push and JSON's methods with slow scripts, for the whole process. */
const SLOW_POLYFILLS = /^var es_(array_push|json_stringify|json_parse) = .*$/gm;
/** Only downloads need it, and merely naming Response makes Node load its HTTP client. */
const RESPONSE_POLYFILL = /^if \(typeof Response\.prototype\.bytes .*?^}$/ms;

function copyModule(name: string, target: string, extraExports: string[]): void {
  const source = readFileSync(createRequire(import.meta.url).resolve(`pdfjs-dist/legacy/build/${name}`), "utf8");
  const licence = source.slice(0, source.indexOf("*/") + 2);
  const notice = "/* Changed for Quire: minified, with more exports and fewer polyfills. */";
  const trimmed = source.replace(SLOW_POLYFILLS, "").replace(RESPONSE_POLYFILL, "");
  const { code } = transformSync(`${trimmed}\nexport { ${extraExports.join(", ")} };`, {
    format: "esm",
    minifyWhitespace: true,
    legalComments: "none",
  });
  writeFileSync(target, `${licence}\n${notice}\n${code}`);
}

mkdirSync("dist/pdfjs", { recursive: true });
copyModule("pdf.worker.mjs", "dist/pdfjs/core.js", [...new Set([...CORE_EXPORTS, ...CORE_DRAWING_EXPORTS])]);
copyModule("pdf.mjs", "dist/pdfjs/display.js", DISPLAY_EXPORTS);
