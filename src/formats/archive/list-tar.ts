import { hasSignature } from "../../model/bytes.ts";
import { withoutControls } from "../../model/inlines.ts";
import { decodeText } from "../text/decode-text.ts";

const BLOCK_BYTES = 512;
const FILE_KINDS = new Set(["0", "\0", "7", "S"]);
/** Where a header of GNU's old form, and each block that continues it, lists a sparse file's pieces. */
const SPARSE_HEADER = { start: 386, count: 4, continued: 482 };
const SPARSE_BLOCK = { start: 0, count: 21, continued: 504 };
const NUMBER_BYTES = 12;

export interface TarMember {
  path: string;
  size: number;
  read(): Buffer;
}

/** What extended headers say of the next member. A key may come more than once. */
type Records = [key: string, value: string][];

/** The files of a tar, copying none. A hard link is a file too; no library reads sparse ones. */
export function* listTar(file: Buffer): Generator<TarMember> {
  const members = new Map<string, TarMember>();
  let records: Records = [];
  for (let at = 0; at < file.length && file.subarray(at, at + BLOCK_BYTES).some(Boolean); ) {
    const header = readHeader(file, at);
    const kind = String.fromCharCode(header[156]);
    const stated = new Map(records);
    const old = kind === "S" ? readOldSparseMap(file, at) : undefined;
    const start = old?.end ?? at + BLOCK_BYTES;
    const size = "123456".includes(kind) ? 0 : Number(stated.get("size") ?? numberAt(header, 124));
    if (!(size >= 0 && start + size <= file.length)) throw new Error("it is cut short");
    const data = file.subarray(start, start + size);
    at = start + padded(size);

    if (kind === "x") records = records.concat(readRecords(data));
    else if (kind === "L" || kind === "K") records.push([kind === "L" ? "path" : "linkpath", textAt(data, 0, size)]);
    else {
      const path = relative(stated.get("GNU.sparse.name") ?? stated.get("path") ?? pathOf(header));
      let content: Omit<TarMember, "path"> | undefined;
      if (kind === "1") content = members.get(relative(stated.get("linkpath") ?? textAt(header, 157, 100)));
      else if (old) content = sparse(numberAt(header, 483), old.map, data);
      else if (FILE_KINDS.has(kind) && !path.endsWith("/")) content = contentOf(data, records);
      records = [];
      if (!content) continue;
      const member = { ...content, path };
      members.set(path, member);
      yield member;
    }
  }
}

function readHeader(file: Buffer, at: number): Buffer {
  const header = file.subarray(at, at + BLOCK_BYTES);
  if (header.length < BLOCK_BYTES) throw new Error("it is cut short");
  const sum = header.reduce((total, byte, index) => total + (index >= 148 && index < 156 ? 0x20 : byte), 0);
  if (sum !== numberAt(header, 148, 8)) throw new Error("a header's checksum is wrong");
  return header;
}

function pathOf(header: Buffer): string {
  const prefix = hasSignature(header, "ustar\0", 257) ? textAt(header, 345, 155) : "";
  return (prefix && `${prefix}/`) + textAt(header, 0, 100);
}

function relative(path: string): string {
  return withoutControls(path).replace(/^\.\//, "");
}

function padded(size: number): number {
  return Math.ceil(size / BLOCK_BYTES) * BLOCK_BYTES;
}

function textAt(block: Buffer, start: number, length: number): string {
  const field = block.subarray(start, start + length);
  return decodeText(field.includes(0) ? field.subarray(0, field.indexOf(0)) : field);
}

/** Octal, or binary when the top bit is set. */
function numberAt(block: Buffer, start: number, length: number = NUMBER_BYTES): number {
  if (block[start] & 0x80) return block.readUIntBE(start + length - 6, 6);
  return Number.parseInt(block.toString("latin1", start, start + length), 8) || 0;
}

/** Each is "LENGTH key=value\n". */
function readRecords(data: Buffer): Records {
  const records: Records = [];
  for (let at = 0; at < data.length; ) {
    const length = Number.parseInt(data.toString("latin1", at, at + NUMBER_BYTES), 10);
    if (!(length > 0)) break;
    const record = /^\d+ ([^=]+)=(.*)\n$/s.exec(decodeText(data.subarray(at, at + length)));
    if (record) records.push([record[1], record[2]]);
    at += length;
  }
  return records;
}

function readOldSparseMap(file: Buffer, header: number): { map: number[]; end: number } {
  const map: number[] = [];
  for (let at = header, layout = SPARSE_HEADER; ; at += BLOCK_BYTES, layout = SPARSE_BLOCK) {
    for (let field = 0; field < 2 * layout.count; field++) {
      map.push(numberAt(file, at + layout.start + field * NUMBER_BYTES));
    }
    if (!file[at + layout.continued]) return { map, end: at + BLOCK_BYTES };
  }
}

/** GNU's forms 0.0 and 0.1 list a sparse file's pieces in its records, and 1.0 in lines before its data. */
function contentOf(data: Buffer, records: Records): Omit<TarMember, "path"> {
  const valuesOf = (keys: RegExp): number[] =>
    records.filter(([key]) => keys.test(key)).flatMap(([, value]) => value.split(",").map(Number));
  const [size] = valuesOf(/^GNU\.sparse\.(?:real)?size$/);
  if (size === undefined) return { size: data.length, read: () => data };
  const [version] = valuesOf(/^GNU\.sparse\.major$/);
  if (!version) return sparse(size, valuesOf(/^GNU\.sparse\.(?:map|offset|numbytes)$/), data);
  const lines: number[] = [];
  let at = 0;
  while (lines.length === 0 || lines.length <= 2 * lines[0]) {
    const end = data.indexOf("\n", at);
    if (end < 0) throw new Error("a sparse file's map is cut short");
    lines.push(Number(data.toString("latin1", at, end)));
    at = end + 1;
  }
  return sparse(size, lines.slice(1), data.subarray(padded(at)));
}

/** `map` has the offset and the length of each piece of `data`. Between the pieces are zeros. */
function sparse(size: number, map: number[], data: Buffer): Omit<TarMember, "path"> {
  if (!Number.isSafeInteger(size) || size < 0) throw new Error("a sparse file has no size");
  function read(): Buffer {
    const content = Buffer.alloc(size);
    for (let index = 0, at = 0; index < map.length; at += map[index + 1], index += 2) {
      data.copy(content, map[index], at, at + map[index + 1]);
    }
    return content;
  }
  return { size, read };
}
