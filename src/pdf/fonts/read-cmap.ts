import { readAsset } from "../assets.ts";
import { CLOSE, END_OF_DATA, Lexer, NAME, NUMBER, OPEN } from "../lexer.ts";
import { BinaryCMapReader, BUILT_IN_CMAPS } from "../pdfjs/core.ts";
import { asName, asStream, bytesOf } from "../values.ts";
import { CMap } from "./cmap.ts";

/** Shared by all documents. There is a fixed number of them, and a process meets few. */
const predefined = new Map<string, CMap>();
const lexer = new Lexer();

/** Reads a font's Encoding or ToUnicode entry, which is either a stream or the name of a predefined CMap. */
export function readCMap(entry: unknown): CMap | undefined {
  const stream = asStream(entry);
  if (!stream) return predefinedCMap(asName(entry) ?? "");
  const cmap = parseCMap(bytesOf(stream));
  cmap.parent ??= predefinedCMap(asName(stream.dict.get("UseCMap")) ?? "");
  return cmap;
}

export function predefinedCMap(name: string): CMap | undefined {
  let cmap = predefined.get(name);
  if (!cmap && (isIdentity(name) || BUILT_IN_CMAPS.includes(name))) {
    cmap = isIdentity(name) ? identityCMap(name) : unpackCMap(name);
    predefined.set(name, cmap);
  }
  return cmap;
}

export function isIdentity(name: string | undefined): boolean {
  return name === "Identity-H" || name === "Identity-V";
}

function identityCMap(name: string): CMap {
  const cmap = new CMap();
  cmap.vertical = name.endsWith("V");
  cmap.mapCidRange(0, 0xffff, 0);
  return cmap;
}

function unpackCMap(name: string): CMap {
  const cmap = new CMap();
  new BinaryCMapReader().process(readAsset("cmaps", `${name}.bcmap`), cmap, (parent) => {
    cmap.parent = predefinedCMap(parent);
  });
  return cmap;
}

function parseCMap(bytes: Uint8Array): CMap {
  const cmap = new CMap();
  lexer.seek(bytes, 0);
  while (lexer.readOperator() !== END_OF_DATA) {
    if (lexer.count < 1) continue;
    const { keyword, count } = lexer;
    if (keyword === "endbfchar" || keyword === "endcidchar") {
      for (let index = 0; index + 1 < count; index += 2) cmap.mapOne(codeAt(index), targetAt(index + 1));
    } else if (keyword === "endbfrange" || keyword === "endcidrange") {
      for (let index = 0; index + 2 < count; ) index = readRange(cmap, index);
    } else if (keyword === "endcodespacerange") {
      for (let index = 0; index + 1 < count; index += 2) {
        cmap.addCodespaceRange(lexer.stringAt(index).length, codeAt(index), codeAt(index + 1));
      }
    } else if (keyword === "usecmap") {
      cmap.parent = predefinedCMap(lexer.stringAt(count - 1));
    } else if (lexer.kinds[0] === NAME && lexer.stringAt(0) === "WMode") {
      cmap.vertical = lexer.numbers[1] === 1;
    }
  }
  lexer.release();
  return cmap;
}

/** Returns the index of the operand after the range. */
function readRange(cmap: CMap, start: number): number {
  const low = codeAt(start);
  if (lexer.kinds[start + 2] !== OPEN) {
    cmap.mapCidRange(low, codeAt(start + 1), targetAt(start + 2));
    return start + 3;
  }
  let index = start + 3;
  for (let code = low; index < lexer.count && lexer.kinds[index] !== CLOSE; code++)
    cmap.mapOne(code, targetAt(index++));
  return index + 1;
}

function codeAt(index: number): number {
  let code = 0;
  for (let offset = lexer.offsets[index]; offset < lexer.offsets[index + 1]; offset++) {
    code = ((code << 8) | lexer.text[offset]) >>> 0;
  }
  return code;
}

function targetAt(index: number): number | string {
  if (lexer.kinds[index] === NUMBER) return lexer.numbers[index];
  return lexer.offsets[index + 1] - lexer.offsets[index] <= 2 ? codeAt(index) : lexer.stringAt(index);
}
