import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { constants, gunzipSync } from "node:zlib";
import { QuireError } from "../model/problem.ts";

const ENGLISH_PACKAGE = dirname(createRequire(import.meta.url).resolve("@tesseract.js-data/eng"));
export const BUILT_IN_DATA = join(ENGLISH_PACKAGE, "4.0.0_best_int");

const GZIP_SIGNATURE = Buffer.of(0x1f, 0x8b);

/** The data starts with a count of its parts and the offset of each. Reading needs the network and its two alphabets. */
const NEEDED_PARTS = [17, 21, 22];
const COUNT_BYTES = 4;
const OFFSET_BYTES = 8;

/** Checked here, because tesseract.js answers bad data with an uncaught exception. */
export function readTrainedData(language: string, ocrData: string | undefined): Buffer {
  const names = [`${language}.traineddata`, `${language}.traineddata.gz`];
  const folders = ocrData === undefined ? [BUILT_IN_DATA] : [ocrData, BUILT_IN_DATA];
  const path = folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
  const data = path === undefined ? undefined : unpack(readFileSync(path));
  if (data && NEEDED_PARTS.every((part) => hasPart(data, part))) return data;
  const fault = data ? "is damaged, or older than Tesseract 4" : "is missing";
  throw new QuireError(
    "UNSUPPORTED_FORMAT",
    `OCR's data for "${language}" ${fault}: put ${names[0]} in the folder set by --ocr-data.`,
  );
}

/** A download that was cut short unpacks as far as it goes, and is then found to lack parts. */
function unpack(file: Buffer): Buffer {
  return file.subarray(0, 2).equals(GZIP_SIGNATURE) ? gunzipSync(file, { finishFlush: constants.Z_SYNC_FLUSH }) : file;
}

function hasPart(data: Buffer, part: number): boolean {
  const at = COUNT_BYTES + part * OFFSET_BYTES;
  if (data.length < at + OFFSET_BYTES || data.readInt32LE(0) <= part) return false;
  const offset = data.readBigInt64LE(at);
  return offset > 0 && offset < data.length;
}
