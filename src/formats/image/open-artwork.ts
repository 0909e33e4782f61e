import { asBuffer } from "../../model/bytes.ts";
import type { Metadata } from "../../model/metadata.ts";
import { QuireError } from "../../model/problem.ts";
import type { Reader, ReaderInput } from "../../model/reader.ts";
import { collectMetadata } from "../collect-metadata.ts";
import { describeImage } from "./describe-image.ts";

const PSD_SIGNATURE = "8BPS";
const PSD_HEADER_BYTES = 26;
/** Starts an EPS file with a preview, and is followed by the offset and length of its PostScript. */
const PREVIEW_SIGNATURE = "\xc5\xd0\xd3\xc6";
const PREVIEW_HEADER_BYTES = 30;
/** The structuring comments stand at the start of a program, or at its end. */
const COMMENT_WINDOW_BYTES = 64 * 1024;
const LETTER = [0, 0, 612, 792];
const NUMBER = String.raw`[ \t]+(-?\d{1,9}(?:\.\d*)?)`;
const BOUNDING_BOX = new RegExp(`^%%BoundingBox:${NUMBER.replace("+", "*")}${NUMBER.repeat(3)}`, "m");
const PAPER = new RegExp(String.raw`^%%DocumentMedia:[ \t]*\S{1,99}${NUMBER.repeat(2)}`, "m");

/** Photoshop and PostScript files are described from their headers. They are not drawn, and no program in them is run. */
export async function open({ bytes }: ReaderInput): Promise<Reader> {
  const file = asBuffer(bytes);
  const metadata = file.toString("latin1", 0, 4) === PSD_SIGNATURE ? describePsd(file) : describePostScript(file);
  return { metadata: async () => metadata, tree: async () => [] };
}

function describePsd(file: Buffer): Metadata {
  if (file.length < PSD_HEADER_BYTES) throw new QuireError("MALFORMED", "The Photoshop file ends inside its header.");
  return { entries: describeImage("PSD", file.readUInt32BE(18), file.readUInt32BE(14)) };
}

function describePostScript(file: Buffer): Metadata {
  const hasPreview = file.length > PREVIEW_HEADER_BYTES && file.toString("latin1", 0, 4) === PREVIEW_SIGNATURE;
  const program = hasPreview ? file.subarray(file.readUInt32LE(4)).subarray(0, file.readUInt32LE(8)) : file;
  const head = program.toString("utf8", 0, COMMENT_WINDOW_BYTES);
  if (!head.includes("%!")) {
    throw new QuireError("MALFORMED", "The file is neither Photoshop nor PostScript: it has no 8BPS or %! header.");
  }
  const comments = `${head}\n${program.subarray(-COMMENT_WINDOW_BYTES).toString()}`;
  const paper = PAPER.exec(comments)?.slice(1).map(Number);
  const [x0, y0, x1, y1] = BOUNDING_BOX.exec(comments)?.slice(1).map(Number) ?? (paper ? [0, 0, ...paper] : LETTER);
  const format = /^%!.{0,40}EPSF/m.test(head) ? "EPS" : "PS";
  const named = ["Title", "Creator", "For"].map((key): [string, string | undefined] => [key, commentOf(head, key)]);
  const metadata = collectMetadata(named, { title: ["Title"], creator: ["Creator"], author: ["For"] });
  return {
    ...metadata,
    entries: [...describeImage(format, Math.round(x1 - x0), Math.round(y1 - y0)), ...metadata.entries],
  };
}

function commentOf(comments: string, key: string): string | undefined {
  const value = new RegExp(`^%%${key}:(.*)`, "m").exec(comments)?.[1].trim();
  return value?.replace(/^\((.*)\)$/, "$1");
}
