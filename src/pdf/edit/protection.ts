import { createHash } from "node:crypto";
import { QuireError } from "../../model/problem.ts";
import {
  ARCFourCipher,
  CipherTransform,
  CipherTransformFactory,
  type Dict,
  PDF17,
  PDF20,
  type XRef,
} from "../pdfjs/core.ts";
import { asArray, asList, asName, asNumber } from "../values.ts";

export interface Cipher {
  string(bytes: Buffer): Buffer;
  stream(bytes: Uint8Array): Uint8Array;
}

export const NO_CIPHER: Cipher = { string: (bytes) => bytes, stream: (bytes) => bytes };

const MODIFY = 1 << 3;
const ANNOTATE = 1 << 5;
const FILL = 1 << 8;
const ASSEMBLE = 1 << 10;
/** Revision 2 has no other permission bits. */
const REVISION_2_BITS = 0b111100;

/** The bits of the P entry, any of which allows the edit. */
const PERMISSIONS = {
  "filling its form": FILL | ANNOTATE,
  "flattening its form": MODIFY,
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

export function cipherFor(xref: XRef | undefined, number: number, generation: number): Cipher {
  if (!xref?.encrypt) return NO_CIPHER;
  const forStrings = xref.encrypt.createCipherTransform(number, generation);
  // pdf.js encrypts only with the string cipher, and a file may use another for streams.
  const forStreams = new CipherTransform(forStrings.StreamCipherConstructor);
  const encrypt = (transform: CipherTransform, bytes: Uint8Array): Buffer =>
    Buffer.from(transform.encryptString(Buffer.from(bytes).toString("latin1")), "latin1");
  return { string: (bytes) => encrypt(forStrings, bytes), stream: (bytes) => encrypt(forStreams, bytes) };
}

/** True for a stream that the given file's encryption leaves out. */
export function isLeftClear(stream: Dict, xref: XRef | undefined): boolean {
  if (!xref?.encrypt) return false;
  if (asName(stream.get("Type")) === "Metadata" && xref.encrypt.dict.get("EncryptMetadata") === false) return true;
  return asName(asList(stream.getArray("Filter"))[0]) === "Crypt";
}

function revisionOf(encryption: Dict): number {
  return asNumber(encryption.get("R")) ?? 0;
}

/** pdf.js takes either password and does not say which it was. The offsets and counts are those of ISO 32000, 7.6.4. */
function isOwnerPassword(xref: XRef, encryption: Dict, password: string): boolean {
  const revision = revisionOf(encryption);
  const [owner, user] = ["O", "U"].map((key) => Buffer.from(String(encryption.get(key)), "latin1"));
  if (revision >= 5) {
    const hasher = revision === 5 ? new PDF17() : new PDF20();
    const given = Buffer.from(password).subarray(0, 127);
    return hasher.checkOwnerPassword(given, owner.subarray(32, 40), user.subarray(0, 48), owner.subarray(0, 32));
  }
  return opens(xref, decryptUserPassword(owner, password, revision, xref.encrypt?.encryptionKey.length));
}

function opens({ encrypt, trailer }: XRef, password: string): boolean {
  try {
    if (encrypt) new CipherTransformFactory(encrypt.dict, asArray(trailer.get("ID"))[0] ?? "", password);
    return true;
  } catch {
    return false;
  }
}

/** Up to revision 4, the O entry is the user password encrypted with the owner password. */
function decryptUserPassword(owner: Buffer, password: string, revision: number, keyBytes?: number): string {
  const [hashes, rounds] = revision === 2 ? [1, 1] : [51, 20];
  let key = Buffer.concat([Buffer.from(password, "latin1"), CipherTransformFactory._defaultPasswordBytes], 32);
  for (let count = 0; count < hashes; count++) key = createHash("md5").update(key).digest();
  let bytes: Uint8Array = owner.subarray(0, 32);
  for (let round = rounds - 1; round >= 0; round--) {
    bytes = new ARCFourCipher(key.subarray(0, keyBytes).map((byte) => byte ^ round)).encryptBlock(bytes);
  }
  return Buffer.from(bytes).toString("latin1");
}
