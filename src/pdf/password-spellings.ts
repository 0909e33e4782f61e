import { createRequire } from "node:module";
import { stringToPDFString } from "./pdfjs/core.ts";

const SINGLE_BYTE = [1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 1258, 874].map((page) => `windows-${page}`);
const MULTI_BYTE = ["gbk", "big5", "shift_jis", "euc-kr"];

/** A keyboard may give an accent apart from its letter, and revision 6 asks for compatibility forms to be folded. */
export function normalForms(password: string): string[] {
  return [...new Set([password, ...["NFC", "NFD", "NFKC"].map((form) => password.normalize(form))])];
}

/**
 * The bytes, as Latin-1 text, that a writer may have made of a password before revision 6. The standard asks for
 * PDFDocEncoding, and for UTF-8 in revision 5, but writers also use their system's code page.
 */
export function byteSpellings(password: string): string[] {
  if (/^\p{ASCII}*$/u.test(password)) return [password];
  const encoders = [encodePdfDoc, (text: string) => Buffer.from(text), ...codePageEncoders()];
  const spellings = normalForms(password).flatMap((form) =>
    encoders.flatMap((encode) => {
      try {
        return Buffer.from(encode(form)).toString("latin1");
      } catch {
        // It lacks one of the letters.
        return [];
      }
    }),
  );
  return [...new Set([password, ...spellings])];
}

function encodePdfDoc(text: string): Uint8Array {
  const letters = Array.from({ length: 256 }, (_, byte) => stringToPDFString(String.fromCharCode(byte)));
  const bytes = [...text].map((letter) => letters.indexOf(letter));
  if (bytes.includes(-1)) throw new RangeError("Not in PDFDocEncoding.");
  return Uint8Array.from(bytes);
}

/** Loaded late, since few PDFs need them. */
function codePageEncoders(): ((text: string) => Uint8Array)[] {
  const require = createRequire(import.meta.url);
  const single: typeof import("@exodus/bytes/single-byte.js") = require("@exodus/bytes/single-byte.js");
  const multi: typeof import("@exodus/bytes/multi-byte.js") = require("@exodus/bytes/multi-byte.js");
  return [
    ...[...SINGLE_BYTE, "macintosh"].map((name) => single.createSinglebyteEncoder(name)),
    ...MULTI_BYTE.map((name) => multi.createMultibyteEncoder(name)),
  ];
}
