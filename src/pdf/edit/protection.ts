import { QuireError } from "../../model/problem.ts";
import type { Dict, XRef } from "../pdfjs/core.ts";
import { isOwnerPassword, opens, revisionOf } from "../pdfjs/encryption.ts";
import { asList, asName, asNumber } from "../values.ts";

const MODIFY = 1 << 3;
const ANNOTATE = 1 << 5;
const FILL = 1 << 8;
const ASSEMBLE = 1 << 10;
/** Revision 2 has no other permission bits. */
const REVISION_2_BITS = 0b111100;

/** The bits of the P entry, any of which allows the edit. */
const PERMISSIONS = {
  "filling its form": FILL | ANNOTATE,
  "annotating it": ANNOTATE,
  "flattening its form": MODIFY,
  "adding text to its pages": MODIFY,
  "taking or rearranging its pages": ASSEMBLE | MODIFY,
};

export function requirePermission(xref: XRef, password: string | undefined, edit: keyof typeof PERMISSIONS): void {
  const dict = xref.encrypt?.dict;
  if (!dict) return;
  const granted = (asNumber(dict.get("P")) ?? 0) & (revisionOf(dict) === 2 ? REVISION_2_BITS : ~0);
  if (granted & PERMISSIONS[edit] || (password && isOwnerPassword(xref, dict, password))) return;
  throw new QuireError("FORBIDDEN", `The PDF's permissions do not allow ${edit}: give its owner password.`);
}

export function needsPassword(xref: XRef): boolean {
  return !opens(xref, "");
}

/** True for a stream that the given file's encryption leaves out. */
export function isLeftClear(stream: Dict, xref: XRef | undefined): boolean {
  if (!xref?.encrypt) return false;
  if (asName(stream.get("Type")) === "Metadata" && xref.encrypt.dict.get("EncryptMetadata") === false) return true;
  return asName(asList(stream.getArray("Filter"))[0]) === "Crypt";
}
