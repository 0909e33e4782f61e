// The adapter to pdf.js's private core. Its names shift between releases, so the version is pinned.
import * as pdfjs from "#pdfjs/core";
import type { Limits } from "../../model/limits.ts";
import type { QuireError } from "../../model/problem.ts";

export interface Name {
  name: string;
}

export interface Ref {
  num: number;
  gen: number;
}

/** Values are null, booleans, numbers, strings of bytes, arrays, Names, Refs, Dicts or Streams. */
export interface Dict extends Iterable<[string, unknown]> {
  xref: XRef | null;
  objId: string | null;
  size: number;
  /** Follows a reference. */
  get(key: string, otherKey?: string): unknown;
  /** Also follows the references in an array. */
  getArray(key: string): unknown;
  getRaw(key: string): unknown;
  getKeys(): string[];
  has(key: string): boolean;
  set(key: string, value: unknown): void;
  delete(key: string): void;
  clone(): Dict;
}

export interface Stream {
  dict: Dict;
  pos: number;
  /** The decoded bytes from the current position on. */
  getBytes(): Uint8Array;
  reset(): void;
  /** Decrypted, but with no filter applied. */
  getOriginalStream(): Stream;
}

export interface CipherTransform {
  StreamCipherConstructor: unknown;
  encryptString(bytes: string): string;
}

export interface Encryption {
  dict: Dict;
  encryptionKey: Uint8Array;
  createCipherTransform(num: number, gen: number): CipherTransform;
}

interface PasswordHasher {
  _hash(password: ArrayLike<number>, input: Uint8Array, userKey: ArrayLike<number>): Uint8Array;
  checkOwnerPassword(password: Uint8Array, salt: Uint8Array, user: Uint8Array, hash: Uint8Array): boolean;
}

export interface XRef {
  trailer: Dict;
  root: Dict;
  /** The newest trailer. Unset when the xref had to be rebuilt. */
  topDict?: Dict;
  entries: unknown[];
  stream: { start: number };
  encrypt?: Encryption;
  pdfManager: PdfManager;
  /** Set by a stream that is over its limit. pdf.js's drawing code swallows errors, so a render looks here. */
  refusal?: QuireError;
  fetch(ref: Ref, suppressEncryption?: boolean): unknown;
  fetchIfRef(value: unknown): unknown;
  /** `offset` is the number of the object stream. */
  fetchCompressed(ref: Ref, entry: { offset: number }): unknown;
  _cacheMap: Map<number, unknown>;
}

export interface CoreDocument {
  xref: XRef;
  startXRef: number;
  catalog: { optionalContentConfig: unknown };
  stream: { start: number };
  parseStartXRef(): void;
  parse(recoveryMode: boolean): void;
}

export interface PdfManager {
  pdfDocument: CoreDocument;
  evaluatorOptions: { limits?: Limits };
}

export interface Handler {
  send(): void;
  sendWithPromise(action: string, request: { type: string; name?: string; filename?: string }): Promise<unknown>;
}

export interface DecodeStream extends Stream {
  stream: Stream;
  buffer: Uint8Array;
  bufferLength: number;
  eof: boolean;
  /** Quire's own. */
  isDamaged?: boolean;
  readBlock(): void;
  asyncGetBytes(): Promise<Uint8Array | null>;
  ensureBuffer(size: number): Uint8Array;
}

interface AesCipher {
  _key: Uint8Array;
  _cyclesOfRepetition: number;
  /** Quire's own. */
  chunks?: Uint8Array[];
  decryptBlock(chunk: Uint8Array, isLast: boolean, iv?: Uint8Array): Uint8Array;
}

/** What pdf.js's reader of packed CMaps fills in. */
export interface CMapSink {
  vertical: boolean;
  addCodespaceRange(byteCount: number, low: number, high: number): void;
  mapOne(code: number, target: number | string): void;
  mapCidRange(low: number, high: number, firstCid: number): void;
  mapBfRange(low: number, high: number, firstText: string): void;
}

/** Glyph names by code. */
export type Encoding = readonly (string | undefined)[];

interface CffParser {
  parse(): { charset: { charset: string[] }; encoding: { encoding: Record<number, number> } | null };
  parseCharStrings(): object;
}

export interface XmlNode {
  nodeName: string;
  textContent: string;
  childNodes?: XmlNode[];
  attributes?: { name: string; value: string }[];
}

interface Core {
  ARCFourCipher: new (key: Uint8Array) => { encryptBlock(bytes: Uint8Array): Uint8Array };
  BUILT_IN_CMAPS: string[];
  BinaryCMapReader: new () => { process(bytes: Uint8Array, sink: CMapSink, useCMap: (name: string) => void): void };
  CFFParser: new (file: Stream, properties: object) => CffParser;
  /** What a stream becomes when its filter cannot start. */
  NullStream: new () => Stream;
  SimpleXMLParser: new (options: {
    hasAttributes: true;
  }) => {
    parseFromString(xml: string): { documentElement: XmlNode } | undefined;
  };
  Stream: new (bytes: Uint8Array) => Stream;
  Type1Parser: new (file: Stream) => { extractFontHeader(properties: { builtInEncoding?: Encoding | null }): void };
  getDingbatsGlyphsUnicode(): Record<string, number | undefined>;
  getEncoding(name: string): Encoding | null;
  getGlyphMapForStandardFonts(): Record<number, number | undefined>;
  getGlyphsUnicode(): Record<string, number | undefined>;
  /** Of the standard fonts: widths by glyph name, or the one width of a monospaced font. */
  getMetrics(): Record<string, number | (() => Record<string, number | undefined>) | undefined>;
  getStandardFontName(name: string): string | undefined;
  BaseStream: abstract new () => Stream;
  CipherTransform: new (stringCipher: unknown) => CipherTransform;
  /** Throws unless the password opens the file. */
  CipherTransformFactory: {
    new (dict: Dict, fileId: unknown, password: string): Encryption;
    _defaultPasswordBytes: Uint8Array;
  };
  Dict: { new (xref?: XRef | null): Dict; empty: Dict; merge(options: { xref: XRef; dictArray: Dict[] }): Dict };
  AESBaseCipher: { prototype: AesCipher };
  DecodeStream: { prototype: DecodeStream };
  FlateStream: { prototype: DecodeStream };
  Lexer: new (stream: Stream) => object;
  Parser: new (options: { lexer: object; xref: XRef }) => { getObj(): unknown };
  XRef: { prototype: XRef };
  LocalPdfManager: new (options: {
    source: Uint8Array;
    docId: string;
    password?: string;
    handler: Handler;
    evaluatorOptions: object;
  }) => PdfManager;
  Name: { new (name: string): Name; get(name: string): Name };
  PDF17: new () => PasswordHasher;
  PDF20: { new (): PasswordHasher; prototype: PasswordHasher };
  PasswordException: new () => Error;
  Ref: { new (num: number, gen: number): Ref; get(num: number, gen: number): Ref; fromString(objId: string): Ref };
  clearGlobalCaches(): void;
  setVerbosityLevel(level: number): void;
  /** Decodes a text string: PDFDocEncoding, UTF-16 or UTF-8. */
  stringToPDFString(bytes: string): string;
}

const core: Core = pdfjs;

export const {
  ARCFourCipher,
  BUILT_IN_CMAPS,
  BinaryCMapReader,
  CFFParser,
  SimpleXMLParser,
  NullStream,
  Stream,
  Type1Parser,
  getDingbatsGlyphsUnicode,
  getEncoding,
  getGlyphMapForStandardFonts,
  getGlyphsUnicode,
  getMetrics,
  getStandardFontName,
  BaseStream,
  CipherTransform,
  CipherTransformFactory,
  Dict,
  Lexer: CoreLexer,
  LocalPdfManager,
  Parser,
  Name,
  PDF17,
  PDF20,
  PasswordException,
  Ref,
  clearGlobalCaches,
  stringToPDFString,
} = core;

const ERRORS_ONLY = 0;
core.setVerbosityLevel(ERRORS_ONLY);

/** Those whose methods patches/ replaces. */
export const prototypes = {
  aesCipher: core.AESBaseCipher.prototype,
  decodeStream: core.DecodeStream.prototype,
  flateStream: core.FlateStream.prototype,
  revision6: core.PDF20.prototype,
  xref: core.XRef.prototype,
};
