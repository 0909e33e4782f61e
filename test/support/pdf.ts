import { deflateSync } from "node:zlib";
import { DEFAULT_LIMITS, type Limits } from "../../src/model/limits.ts";
import { DEFAULT_READER_SETTINGS } from "../../src/model/settings.ts";
import { open } from "../../src/pdf/open.ts";

/** A PDF whose objects, given as Latin-1 text, are numbered from 1. The first is the catalog. */
export function writePdf(objects: string[], trailer = "") {
  let file = "%PDF-1.7\n";
  const entries = objects.map((object, index) => {
    const entry = `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return entry;
  });
  const xref = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n${entries.join("")}`;
  const end = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + xref + end, "latin1");
}

export function stream(data: string, entries = "") {
  return `<< ${entries} /Length ${data.length} >>\nstream\n${data}\nendstream`;
}

export function deflated(data: string) {
  return deflateSync(Buffer.from(data, "latin1")).toString("latin1");
}

export interface PageParts {
  /** The font /F. /Mono is Courier, whose glyphs are 0.6 em wide, and /Bold is Courier-Bold. */
  font?: string;
  resources?: string;
  page?: string;
  catalog?: string;
  trailer?: string;
  /** Numbered from 5. */
  objects?: string[];
}

const standardFont = (name: string) => `<< /Subtype /Type1 /BaseFont /${name} /Encoding /WinAnsiEncoding >>`;

/** A page of 400 by 300 points, which is object 3. Its content is object 4. */
export function onePage(content: string, parts: PageParts = {}) {
  const { font = standardFont("Helvetica"), resources = "", page = "", catalog = "", objects = [] } = parts;
  const fonts = `/F ${font} /Mono ${standardFont("Courier")} /Bold ${standardFont("Courier-Bold")}`;
  return writePdf(
    [
      `<< /Type /Catalog /Pages 2 0 R ${catalog} >>`,
      "<< /Type /Pages /Kids [3 0 R] /Count 1 /MediaBox [0 0 400 300] >>",
      `<< /Type /Page /Parent 2 0 R /Contents 4 0 R /Resources << /Font << ${fonts} >> ${resources} >> ${page} >>`,
      stream(content),
      ...objects,
    ],
    parts.trailer,
  );
}

/** A text object in 10-point Courier, which starts 50 points from the left and 100 from the top. */
export function text(operators: string) {
  return `BT /Mono 10 Tf 50 200 Td ${operators} ET `;
}

export function openPdf(bytes: Uint8Array, options: { password?: string; limits?: Partial<Limits> } = {}) {
  const settings = { ...DEFAULT_READER_SETTINGS, limits: { ...DEFAULT_LIMITS, ...options.limits } };
  return open({ bytes, type: "pdf", password: options.password, settings });
}

export async function pagesOf(...file: Parameters<typeof openPdf>) {
  return (await openPdf(...file)).pages!;
}

export async function contentOf(bytes: Uint8Array, limits?: Partial<Limits>) {
  return (await pagesOf(bytes, { limits })).content(1);
}

export async function wordsOf(content: string, parts?: PageParts) {
  return (await contentOf(onePage(content, parts))).words;
}

export async function textsOf(content: string, parts?: PageParts) {
  return (await wordsOf(content, parts)).map((word) => word.text);
}

/** A rectangle's edges, to two decimals. */
export function edges({ x0, top, x1, bottom }: { x0: number; top: number; x1: number; bottom: number }) {
  return [x0, top, x1, bottom].map((edge) => Math.round(edge * 100) / 100 + 0);
}

/** The parts for a font /F with two-byte codes, each half an em wide, that mean the given texts in turn from 1. */
export function mappedFont(texts: string[], widths = ""): PageParts {
  const hex = (value: string) => Buffer.from(value, "utf16le").swap16().toString("hex");
  const pairs = texts.map((value, index) => `<${hex(String.fromCharCode(index + 1))}> <${hex(value)}>`);
  return {
    font: `<< /Subtype /Type0 /Encoding /Identity-H /ToUnicode 5 0 R /DescendantFonts [<< /DW 500 /W [${widths}] >>] >>`,
    objects: [stream(`${pairs.length} beginbfchar ${pairs.join(" ")} endbfchar`)],
  };
}

/** A string of such a font's codes. */
export function codes(...values: number[]) {
  return `<${values.map((code) => code.toString(16).padStart(4, "0")).join("")}>`;
}
