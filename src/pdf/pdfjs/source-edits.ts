// What scripts/build-pdfjs.ts changes in its copies of pdf.js's two modules.

export type SourceEdit = [find: RegExp, replacement: string];

export interface ModuleCopy {
  original: string;
  name: string;
  exports: string[];
  edits: SourceEdit[];
}

/** On Node 20 these replace built-in methods with slow scripts, for the whole process. */
const withoutPolyfill = (name: string): SourceEdit => [new RegExp(`^var es_${name} = .*$`, "gm"), ""];

/** Only downloads need it, and merely naming Response makes Node load its HTTP client. */
const NO_RESPONSE_POLYFILL: SourceEdit = [/^if \(typeof Response\.prototype\.bytes .*?^}$/gms, ""];

/** A decoder takes a compiled module in place of its bytes, shows its instance, and calls `prepare` for each picture. */
const openDecoder = (file: string): SourceEdit => [
  new RegExp(`(filename = "${file}";.*?const results = )(await WebAssembly.instantiate\\(.*?\\));(.*?)(let ptr)`, "gs"),
  "$1{ instance: this.instance = $2 };$3this.prepare(module); $4",
];

/** These write to the bytes of a stream, which are the file's own when it has no filter, and may be read again. */
const COPY_BEFORE_WRITING: SourceEdit[] = [
  [/(^class CFFParser \{\s+constructor\(.*\) \{\s+this\.bytes = file\.getBytes\(\))/gm, "$1.slice()"],
  [
    /if \(internal \|\| this\.image instanceof DecodeStream\) \{/g,
    "if (!this.needsDecode && (internal || this.image instanceof DecodeStream)) {",
  ],
  [/assert\(imageBytes instanceof Uint8Array, .*$/gm, ""],
];

export const CORE: ModuleCopy = {
  original: "pdf.worker.mjs",
  name: "core",
  exports: [
    // Typed in core.ts.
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
    "PasswordException",
    "Ref",
    "SimpleXMLParser",
    "Stream",
    "Type1Parser",
    "XRef",
    "clearGlobalCaches",
    "getDingbatsGlyphsUnicode",
    "getEncoding",
    "getGlyphMapForStandardFonts",
    "getGlyphsUnicode",
    "getMetrics",
    "getStandardFontName",
    "setVerbosityLevel",
    "stringToPDFString",
    // Typed in drawing/names.ts.
    "AnnotationFactory",
    "GlobalColorSpaceCache",
    "ImageResizer",
    "JBig2CCITTFaxWasmImage",
    "JpxImage",
    "OperatorList",
    "PDFImage",
    "PartialEvaluator",
    "RefSetCache",
  ],
  edits: [
    withoutPolyfill("array_push"),
    withoutPolyfill("json_stringify"),
    NO_RESPONSE_POLYFILL,
    openDecoder("jbig2.wasm"),
    openDecoder("openjpeg.wasm"),
    ...COPY_BEFORE_WRITING,
  ],
};

export const DISPLAY: ModuleCopy = {
  original: "pdf.mjs",
  name: "display",
  // Typed in drawing/names.ts.
  exports: [
    "CanvasGraphics",
    "NodeCanvasFactory",
    "NodeFilterFactory",
    "OptionalContentConfig",
    "PDFObjects",
    "PatternInfo",
    "makePathFromDrawOPS",
  ],
  edits: [...["array_push", "json_stringify", "json_parse"].map(withoutPolyfill), NO_RESPONSE_POLYFILL],
};

/** Throws unless each edit fits exactly one place. */
export function applyEdits(source: string, edits: SourceEdit[]): string {
  return edits.reduce((edited, [find, replacement]) => {
    const count = edited.match(find)?.length ?? 0;
    if (count !== 1) throw new Error(`The edit ${find} fits ${count} places in pdf.js, and must fit one.`);
    return edited.replace(find, replacement);
  }, source);
}
