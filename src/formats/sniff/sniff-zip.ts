import { asBuffer } from "../../model/bytes.ts";

const END_RECORD = "PK\x05\x06";
const END_RECORD_BYTES = 22;
const ENTRY = "PK\x01\x02";
const ENTRY_NAME_OFFSET = 46;
const SEARCHED_BYTES = 1024 * 1024;

/** ODF and EPUB start with an uncompressed member that names their media type. */
const DECLARED_TYPES: [string, string][] = [
  ["application/epub+zip", "epub"],
  ["application/vnd.oasis.opendocument.text", "odt"],
  ["application/vnd.oasis.opendocument.spreadsheet", "ods"],
  ["application/vnd.oasis.opendocument.presentation", "odp"],
  ["application/vnd.oasis.opendocument.graphics", "odg"],
];

const MAIN_PARTS: [string, string][] = [
  ["word/document", "docx"],
  ["xl/workbook.bin", "xlsb"],
  ["xl/workbook", "xlsx"],
  ["ppt/presentation", "pptx"],
  ["ppt/slides/", "pptx"],
];

/** What a zip file holds, by its member names. Undefined when it is cut short and nothing shows its kind. */
export function sniffZip(bytes: Uint8Array): string | undefined {
  const file = asBuffer(bytes);
  const head = file.toString("latin1", 30, 200);
  const declared = head.startsWith("mimetype") && DECLARED_TYPES.find(([mediaType]) => head.includes(mediaType));
  if (declared) return declared[1];

  const end = file.lastIndexOf(END_RECORD, -END_RECORD_BYTES, "latin1");
  if (end < 0) return undefined;
  const start = Math.max(0, Math.min(file.readUInt32LE(end + 16), end - file.readUInt32LE(end + 12)));
  const entries = file.toString("latin1", start, Math.min(end, start + SEARCHED_BYTES)).split(ENTRY);
  const has = (name: string): boolean =>
    entries.some((entry) => entry.startsWith(name, ENTRY_NAME_OFFSET - ENTRY.length));

  if (has("[Content_Types].xml")) return MAIN_PARTS.find(([part]) => has(part))?.[1];
  if (has("META-INF/container.xml")) return "epub";
  return has("content.xml") && has("META-INF/manifest.xml") ? undefined : "zip";
}
