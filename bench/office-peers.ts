import { read, utils } from "@e965/xlsx";
import type { Peer } from "./jobs.ts";

/** By extension, the npm packages that give such a file's text. `require` finds those under `bench/peers`. */
export function officePeers(require: NodeJS.Require): Record<string, Record<string, Peer>> {
  const officeparser = (fileType: string): Record<string, Peer> => ({
    officeparser: async (bytes) => (await require("officeparser").parseOffice(bytes, { fileType })).toText(),
  });
  const mammoth: Peer = (buffer) => require("mammoth").extractRawText({ buffer });
  const wordExtractor: Peer = async (bytes) => (await new (require("word-extractor"))().extract(bytes)).getBody();
  const readExcelFile: Peer = (bytes) => require("read-excel-file/node")(bytes);
  const SheetJS: Peer = (bytes) =>
    Object.values(read(bytes, { dense: true }).Sheets).map((sheet) => utils.sheet_to_csv(sheet));
  return {
    docx: { mammoth, ...officeparser("docx"), "word-extractor": wordExtractor },
    doc: { "word-extractor": wordExtractor },
    xlsx: { SheetJS, "read-excel-file": readExcelFile, ...officeparser("xlsx") },
    xls: { SheetJS },
    pptx: officeparser("pptx"),
    odt: officeparser("odt"),
    ods: { SheetJS, ...officeparser("ods") },
    rtf: officeparser("rtf"),
  };
}
