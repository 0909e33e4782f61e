import { gzipSync } from "node:zlib";
import { utils, write } from "@e965/xlsx";
import { packTar } from "modern-tar";
import { docxOf, epubOf, type Files, odfOf, pptxOf, xlsxOf, zipOf } from "./packages.ts";
import { times } from "./times.ts";

const MIB = 1024 * 1024;
const WORDS =
  "harbour tide ferry berth channel crane cargo pilot beacon quay anchor signal weather season repair".split(" ");

/** At scale 1: a report of about 20 pages, a sheet of 2,000 rows, 30 slides, an archive of 50 files. */
const SECTIONS = 40;
const ROWS = 2000;
const SLIDES = 30;
const MEMBERS = 50;

function repeat(count: number, make: (index: number) => string): string {
  return times(count, make).join("");
}

export function prose(seed: number, words = 50): string {
  return `${times(words, (index) => WORDS[(seed * 7 + index * index + (seed % 11) * index) % WORDS.length]).join(" ")} ${seed}.`;
}

function record(row: number): (string | number)[] {
  return [
    `Item ${row}`,
    WORDS[row % WORDS.length],
    ...times(6, (col) => ((row * 7919 + col * 104_729) % 1_000_000) / 100),
  ];
}

interface Markup {
  heading(text: string): string;
  paragraph(text: string): string;
  table(rows: string): string;
  row(cells: string): string;
  cell(text: string): string;
}

function section(index: number, markup: Markup): string {
  const rows = repeat(4, (row) => markup.row(repeat(4, (col) => markup.cell(prose(row + col, 2)))));
  const paragraphs = repeat(5, (line) => markup.paragraph(prose(index * 5 + line)));
  return markup.heading(prose(index, 3)) + paragraphs + (index % 4 ? "" : markup.table(rows));
}

function report(scale: number, markup: Markup): string {
  return repeat(SECTIONS * scale, (index) => section(index, markup));
}

const wordRun = (text: string): string =>
  `<w:r><w:rPr><w:sz w:val="22"/></w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

const WORD: Markup = {
  heading: (text) => `<w:p><w:pPr><w:outlineLvl w:val="0"/></w:pPr>${wordRun(text)}</w:p>`,
  paragraph: (text) =>
    `<w:p>${text
      .split(/(?= tide)/)
      .map(wordRun)
      .join("")}</w:p>`,
  table: (rows) => `<w:tbl>${rows}</w:tbl>`,
  row: (cells) => `<w:tr>${cells}</w:tr>`,
  cell: (text) => `<w:tc><w:p>${wordRun(text)}</w:p></w:tc>`,
};

const OPEN_DOCUMENT: Markup = {
  heading: (text) => `<text:h>${text}</text:h>`,
  paragraph: (text) => `<text:p>${text}</text:p>`,
  table: (rows) => `<table:table table:name="Data">${rows}</table:table>`,
  row: (cells) => `<table:table-row>${cells}</table:table-row>`,
  cell: (text) => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`,
};

const RTF: Markup = {
  heading: (text) => `\\pard\\outlinelevel0 ${text}\\par\n`,
  paragraph: (text) => `\\pard ${text}\\par\n`,
  table: (rows) => rows,
  row: (cells) => `\\trowd\\cellx2000\\cellx4000\\cellx6000\\cellx8000${cells}\\row\n`,
  cell: (text) => `\\pard\\intbl ${text}\\cell`,
};

const HTML: Markup = {
  heading: (text) => `<h1>${text}</h1>`,
  paragraph: (text) => `<p>${text}</p>`,
  table: (rows) => `<table>${rows}</table>`,
  row: (cells) => `<tr>${cells}</tr>`,
  cell: (text) => `<td>${text}</td>`,
};

export function makeDocx(scale: number): Buffer {
  return docxOf(report(scale, WORD));
}

export function makeOdt(scale: number): Buffer {
  return odfOf("text", report(scale, OPEN_DOCUMENT));
}

export function makeRtf(scale: number): Buffer {
  return Buffer.from(`{\\rtf1\\ansi ${report(scale, RTF)}}`);
}

export function makeEpub(scale: number): Buffer {
  return epubOf(times(SECTIONS * scale, (index) => section(index, HTML)));
}

export function makeTxt(scale: number): Buffer {
  return Buffer.from(repeat(SECTIONS * 5 * scale, (index) => `${prose(index)}\n\n`));
}

export function makeMd(scale: number): Buffer {
  return Buffer.from(
    repeat(SECTIONS * 5 * scale, (index) => `${index % 5 ? "" : `# Part ${index}\n\n`}${prose(index)}\n\n`),
  );
}

export function makeXlsx(scale: number): Buffer {
  const strings: string[] = [];
  const cell = (value: string | number, col: number, row: number): string => {
    const [kind, stored] = typeof value === "string" ? ['t="s"', strings.push(value) - 1] : [`s="${col % 2}"`, value];
    return `<c r="${utils.encode_cell({ r: row, c: col })}" ${kind}><v>${stored}</v></c>`;
  };
  const rows = repeat(
    ROWS * scale,
    (row) =>
      `<row r="${row + 1}">${record(row)
        .map((value, col) => cell(value, col, row))
        .join("")}</row>`,
  );
  return xlsxOf(rows, { strings, formats: ["#,##0.00"] });
}

function binaryWorkbook(scale: number, bookType: "xls" | "xlsb"): Buffer {
  return write(utils.book_new(utils.aoa_to_sheet(times(ROWS * scale, record)), "Data"), { type: "buffer", bookType });
}

export function makeXls(scale: number): Buffer {
  return binaryWorkbook(scale, "xls");
}

export function makeXlsb(scale: number): Buffer {
  return binaryWorkbook(scale, "xlsb");
}

export function makeOds(scale: number): Buffer {
  const { table, row, cell } = OPEN_DOCUMENT;
  return odfOf(
    "spreadsheet",
    table(repeat(ROWS * scale, (index) => row(record(index).map(String).map(cell).join("")))),
  );
}

export function makeCsv(scale: number): Buffer {
  return Buffer.from(repeat(ROWS * scale, (row) => `${record(row).join(",")}\r\n`));
}

export function makePptx(scale: number): Buffer {
  const line = (text: string, format = ""): string =>
    `<a:p><a:pPr>${format}</a:pPr><a:r><a:t>${text}</a:t></a:r></a:p>`;
  const shape = (type: string, lines: string): string =>
    `<p:sp><p:nvSpPr><p:nvPr><p:ph type="${type}"/></p:nvPr></p:nvSpPr><p:txBody>${lines}</p:txBody></p:sp>`;
  const bullets = (slide: number): string =>
    repeat(6, (index) => line(prose(slide + index, 10), '<a:buChar char="•"/>'));
  return pptxOf(
    times(SLIDES * scale, (slide) => shape("title", line(prose(slide, 3))) + shape("body", bullets(slide))),
  );
}

export function makeEml(scale: number): Buffer {
  const attachment = makeCsv(scale).toString("base64").replace(/.{76}/g, "$&\r\n");
  return Buffer.from(
    [
      "From: office@example.com\r\nSubject: Report\r\nContent-Type: multipart/mixed; boundary=part\r\n",
      `Content-Type: text/html\r\n\r\n${report(scale / 10, HTML)}`,
      `Content-Disposition: attachment; filename=data.csv\r\nContent-Type: text/csv\r\nContent-Transfer-Encoding: base64\r\n\r\n${attachment}\r\n--part--\r\n`,
    ].join("\r\n--part\r\n"),
  );
}

/** Every member differs, so that no cache serves one for another. */
function folder(scale: number): Files {
  return Object.fromEntries(
    times(MEMBERS * scale, (index) =>
      index % 5 ? [`notes/${index}.txt`, prose(index, 1000)] : [`reports/${index}.docx`, docxOf(section(index, WORD))],
    ),
  );
}

export function makeZip(scale: number): Buffer {
  return zipOf(folder(scale));
}

export async function makeTgz(scale: number): Promise<Buffer> {
  const files = Object.entries(folder(scale));
  return gzipSync(await packTar(files.map(([name, body]) => ({ header: { name, size: body.length }, body }))));
}

/** A zip whose directory states `size` for its one member, whatever that inflates to. */
function withStatedSize(zip: Buffer, size: number): Buffer {
  zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02") + 24);
  return zip;
}

function nestedZip(depth: number, copies: number): Buffer {
  const inner = depth > 1 ? nestedZip(depth - 1, copies) : zipOf({ "note.txt": prose(0) });
  return zipOf(Object.fromEntries(times(copies, (index) => [`${index}.zip`, inner])));
}

/** Inputs by file name that must each be answered or refused quickly. */
export const HEAVY_OFFICE_INPUTS: Record<string, () => Buffer> = {
  "bomb.zip": () => zipOf({ "spaces.txt": Buffer.alloc(300 * MIB, " ") }),
  "bomb-understated.zip": () => withStatedSize(zipOf({ "spaces.txt": Buffer.alloc(300 * MIB, " ") }), 1000),
  "bomb.gz": () => Buffer.concat(Array(128).fill(gzipSync(Buffer.alloc(16 * MIB, " ")))),
  "nested-deep.zip": () => nestedZip(50, 1),
  "nested-wide.zip": () => nestedZip(4, 16),
  "members-20000.zip": () => zipOf(Object.fromEntries(times(20_000, (index) => [`${index}.txt`, "tide"]))),
  "bomb.docx": () => docxOf(" ".repeat(300 * MIB)),
  "paragraphs-3000000.docx": () => docxOf("<w:p><w:r><w:t>tide</w:t></w:r></w:p>".repeat(3_000_000)),
  "depth-100000.docx": () => docxOf("<w:sdt>".repeat(100_000) + "</w:sdt>".repeat(100_000)),
  "depth-100000.rtf": () => Buffer.from(`{\\rtf1 ${"{".repeat(100_000)}tide${"}".repeat(100_001)}`),
  "sparse.xlsx": () =>
    xlsxOf('<row r="1"><c r="A1"><v>1</v></c></row><row r="1048576"><c r="XFD1048576"><v>2</v></c></row>'),
  "diagonal.xlsx": () =>
    xlsxOf(repeat(16_000, (row) => `<row><c r="${utils.encode_cell({ r: row, c: row })}"><v>1</v></c></row>`)),
  "repeated.ods": () =>
    odfOf(
      "spreadsheet",
      OPEN_DOCUMENT.table(
        '<table:table-row table:number-rows-repeated="1048576"><table:table-cell table:number-columns-repeated="16384"><text:p>tide</text:p></table:table-cell></table:table-row>',
      ),
    ),
};
