import { randomBytes } from "node:crypto";
import { pdf, stream } from "./heavy-pdf.ts";
import { prose } from "./office.ts";
import { xlsxOf } from "./packages.ts";
import { times } from "./times.ts";

const LINES_PER_PAGE = 45;
const WORDS_PER_LINE = 11;

/** Each page's objects are numbered from the number that it is given. */
function pdfOfPages(
  count: number,
  objectsPerPage: number,
  page: (index: number, first: number) => (string | Buffer)[],
): Buffer {
  const firstOf = (index: number): number => 3 + index * objectsPerPage;
  const kids = times(count, (index) => `${firstOf(index)} 0 R`).join(" ");
  return pdf([
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Kids [${kids}] /Count ${count} /MediaBox [0 0 612 792] >>`,
    ...times(count, (index) => page(index, firstOf(index))).flat(),
  ]);
}

/** About 500 words to a page. */
export function makeBook(pageCount: number): Buffer {
  const font = "/Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >>";
  return pdfOfPages(pageCount, 2, (page, first) => {
    const lines = times(LINES_PER_PAGE, (line) => `(${prose(page * LINES_PER_PAGE + line, WORDS_PER_LINE - 1)}) '`);
    return [
      `<< /Type /Page /Parent 2 0 R /Contents ${first + 1} 0 R /Resources << ${font} >> >>`,
      stream(`BT /F 10 Tf 14 TL 60 740 Td ${lines.join("\n")} ET`),
    ];
  });
}

/** Pages of one megabyte of grey pixels. */
export function makeLargeScan(megabytes: number): Buffer {
  const image = "/Subtype /Image /Width 1000 /Height 1000 /ColorSpace /DeviceGray /BitsPerComponent 8";
  return pdfOfPages(megabytes, 3, (_, first) => [
    `<< /Type /Page /Parent 2 0 R /Contents ${first + 1} 0 R /Resources << /XObject << /I ${first + 2} 0 R >> >> >>`,
    stream("612 0 0 792 0 0 cm /I Do"),
    stream(randomBytes(1_000_000), image),
  ]);
}

export function makeGrid(rowCount: number, colCount: number): Buffer {
  const cell = (row: number, col: number): string =>
    col === 0 ? `<c t="inlineStr"><is><t>Item ${row}</t></is></c>` : `<c><v>${(row * 7919 + col) % 100_000}</v></c>`;
  return xlsxOf(times(rowCount, (row) => `<row>${times(colCount, (col) => cell(row, col)).join("")}</row>`).join(""));
}

export function makeMbox(messageCount: number, megabytes: number): Buffer {
  const line = `${prose(1, 10)}\n`;
  const body = line.repeat((megabytes * 1_000_000) / messageCount / line.length - 2);
  const head = "From ann@example.com Tue Mar  5 10:00:00 2024\nFrom: ann@example.com\nTo: bo@example.com";
  return Buffer.from(times(messageCount, (index) => `${head}\nSubject: Note ${index}\n\n${body}\n`).join(""));
}
