import { createHash } from "node:crypto";
import { byteSpellings, normalForms } from "../password-spellings.ts";
import { asArray, asDict, asNumber } from "../values.ts";
import { ARCFourCipher, CipherTransform, CipherTransformFactory, type Dict, PDF17, PDF20, type XRef } from "./core.ts";

export interface Cipher {
  string(bytes: Buffer): Buffer;
  stream(bytes: Uint8Array): Uint8Array;
}

export const NO_CIPHER: Cipher = { string: (bytes) => bytes, stream: (bytes) => bytes };

export function cipherFor(xref: XRef | undefined, number: number, generation: number): Cipher {
  if (!xref?.encrypt) return NO_CIPHER;
  const forStrings = xref.encrypt.createCipherTransform(number, generation);
  // pdf.js encrypts only with the string cipher, and a file may use another for streams.
  const forStreams = new CipherTransform(forStrings.StreamCipherConstructor);
  const encrypt = (transform: CipherTransform, bytes: Uint8Array): Buffer =>
    Buffer.from(transform.encryptString(Buffer.from(bytes).toString("latin1")), "latin1");
  return { string: (bytes) => encrypt(forStrings, bytes), stream: (bytes) => encrypt(forStreams, bytes) };
}

export function revisionOf(encryption: Dict): number {
  return asNumber(encryption.get("R")) ?? 0;
}

/** The password as pdf.js must be given it to open the file, if there is such a way. */
export function spellingThatOpens(xref: XRef, password: string): string | undefined {
  const encryption = encryptionOf(xref);
  return encryption && spellingsOf(encryption, password).find((spelling) => opens(xref, spelling));
}

/** pdf.js takes either password and does not say which it was. The offsets and counts are those of ISO 32000, 7.6.4. */
export function isOwnerPassword(xref: XRef, encryption: Dict, password: string): boolean {
  const revision = revisionOf(encryption);
  const [owner, user] = ["O", "U"].map((key) => Buffer.from(String(encryption.get(key)), "latin1"));
  return spellingsOf(encryption, password).some((spelling) => {
    if (revision < 5) {
      return opens(xref, decryptUserPassword(owner, spelling, revision, xref.encrypt?.encryptionKey.length));
    }
    const hasher = revision === 5 ? new PDF17() : new PDF20();
    const given = Buffer.from(spelling, revision === 5 ? "latin1" : "utf8").subarray(0, 127);
    return hasher.checkOwnerPassword(given, owner.subarray(32, 40), user.subarray(0, 48), owner.subarray(0, 32));
  });
}

export function opens(xref: XRef, spelling: string): boolean {
  const encryption = encryptionOf(xref);
  try {
    if (encryption) new CipherTransformFactory(encryption, asArray(xref.trailer.get("ID"))[0] ?? "", spelling);
    return true;
  } catch {
    return false;
  }
}

/** Also of a file that did not open. */
function encryptionOf({ encrypt, trailer }: XRef): Dict | undefined {
  return encrypt?.dict ?? asDict(trailer.get("Encrypt"));
}

/** pdf.js encodes a password only for revision 6. For the others it takes each character as a byte. */
function spellingsOf(encryption: Dict, password: string): string[] {
  return revisionOf(encryption) === 6 ? normalForms(password) : byteSpellings(password);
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
