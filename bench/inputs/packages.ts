import { zipSync } from "fflate";

export type Files = Record<string, string | Uint8Array>;

const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const ODF = "urn:oasis:names:tc:opendocument:xmlns";
const WORD = `xmlns:w="${SCHEMAS}/wordprocessingml/2006/main" xmlns:r="${RELATIONSHIPS}"`;
const EXCEL = `xmlns="${SCHEMAS}/spreadsheetml/2006/main" xmlns:r="${RELATIONSHIPS}"`;
const SLIDES = `xmlns:p="${SCHEMAS}/presentationml/2006/main" xmlns:a="${SCHEMAS}/drawingml/2006/main" xmlns:r="${RELATIONSHIPS}"`;

export function zipOf(files: Files): Buffer {
  const entries = Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 1, mtime: "2024-03-05" }));
}

/** Each relationship's id is its target. */
export function relationships(targets: [type: string, target: string][]): string {
  const list = targets.map(
    ([type, target]) =>
      `<Relationship Id="${target}" Type="${RELATIONSHIPS}/${type}" Target="${target}"${target.includes("://") ? ' TargetMode="External"' : ""}/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${list.join("")}</Relationships>`;
}

function packageOf(main: string, files: Files): Buffer {
  return zipOf({
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="xml" ContentType="application/xml"/></Types>`,
    "_rels/.rels": relationships([["officeDocument", main]]),
    ...files,
  });
}

/** `parts` are by relationship type, such as `styles`, and have the id `styles.xml`. */
export function docxOf(body: string, parts: Record<string, string> = {}): Buffer {
  return packageOf("word/document.xml", {
    "word/document.xml": `<w:document ${WORD}><w:body>${body}</w:body></w:document>`,
    "word/_rels/document.xml.rels": relationships(Object.keys(parts).map((type) => [type, `${type}.xml`])),
    ...Object.fromEntries(Object.entries(parts).map(([type, xml]) => [`word/${type}.xml`, xml])),
  });
}

interface WorkbookParts {
  /** What follows the rows, such as merges. */
  after?: string;
  strings?: string[];
  /** Style n + 1 has the nth. */
  formats?: string[];
  properties?: string;
}

export function xlsxOf(
  rows: string,
  { after = "", strings = [], formats = [], properties = "" }: WorkbookParts = {},
): Buffer {
  const codes = formats.map((code, index) => `<numFmt numFmtId="${164 + index}" formatCode="${code}"/>`).join("");
  const styles = formats.map((_, index) => `<xf numFmtId="${164 + index}"/>`).join("");
  return packageOf("xl/workbook.xml", {
    "xl/workbook.xml": `<workbook ${EXCEL}><workbookPr ${properties}/><sheets><sheet name="Data" sheetId="1" r:id="sheet.xml"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationships([
      ["worksheet", "sheet.xml"],
      ["sharedStrings", "strings.xml"],
      ["styles", "styles.xml"],
    ]),
    "xl/sheet.xml": `<worksheet ${EXCEL}><sheetData>${rows}</sheetData>${after}</worksheet>`,
    "xl/strings.xml": `<sst ${EXCEL}>${strings.map((text) => `<si><t>${text}</t></si>`).join("")}</sst>`,
    "xl/styles.xml": `<styleSheet ${EXCEL}><numFmts>${codes}</numFmts><cellXfs><xf numFmtId="0"/>${styles}</cellXfs></styleSheet>`,
  });
}

/** Each slide is the XML of its shapes. */
export function pptxOf(slides: string[]): Buffer {
  const names = slides.map((_, index) => `slides/slide${index + 1}.xml`);
  const ids = names.map((name, index) => `<p:sldId id="${256 + index}" r:id="${name}"/>`).join("");
  return packageOf("ppt/presentation.xml", {
    "ppt/presentation.xml": `<p:presentation ${SLIDES}><p:sldIdLst>${ids}</p:sldIdLst></p:presentation>`,
    "ppt/_rels/presentation.xml.rels": relationships(names.map((name) => ["slide", name])),
    ...Object.fromEntries(
      names.map((name, index) => [
        `ppt/${name}`,
        `<p:sld ${SLIDES}><p:cSld><p:spTree>${slides[index]}</p:spTree></p:cSld></p:sld>`,
      ]),
    ),
  });
}

export function odfOf(kind: "text" | "spreadsheet" | "presentation", body: string, files: Files = {}): Buffer {
  const namespaces = ["office", "text", "table"].map((name) => `xmlns:${name}="${ODF}:${name}:1.0"`).join(" ");
  return zipOf({
    mimetype: `application/vnd.oasis.opendocument.${kind}`,
    "META-INF/manifest.xml": `<manifest xmlns="${ODF}:manifest:1.0"/>`,
    "content.xml": `<office:document-content ${namespaces}><office:body><office:${kind}>${body}</office:${kind}></office:body></office:document-content>`,
    ...files,
  });
}

export function epubOf(chapters: string[], files: Files = {}): Buffer {
  const items = chapters.map(
    (_, index) => `<item id="c${index}" href="c${index}.xhtml" media-type="application/xhtml+xml"/>`,
  );
  const spine = chapters.map((_, index) => `<itemref idref="c${index}"/>`);
  return zipOf({
    mimetype: "application/epub+zip",
    "META-INF/container.xml": '<container><rootfiles><rootfile full-path="book.opf"/></rootfiles></container>',
    "book.opf": `<package><manifest>${items.join("")}</manifest><spine>${spine.join("")}</spine></package>`,
    ...Object.fromEntries(
      chapters.map((body, index) => [`c${index}.xhtml`, `<html><head><title/></head><body>${body}</body></html>`]),
    ),
    ...files,
  });
}
