import { createCipheriv, createDecipheriv, createHash } from "node:crypto";
import { prototypes } from "../core.ts";
import { replaceMethod } from "./replace-method.ts";

const BLOCK_BYTES = 16;
const AES_128_ROUNDS = 10;
const MIN_HASH_ROUNDS = 64;
const REPEATS = 64;
const HASHES = ["sha256", "sha384", "sha512"];

/** pdf.js's AES runs in script, and would cost an encrypted file more than all the rest of its extraction. */
export function decryptWithOpenSsl(): void {
  const decryptBlock = replaceMethod(
    prototypes.aesCipher,
    "decryptBlock",
    function decryptWhole(chunk, isLast, iv): Uint8Array {
      // Only the unwrapping of the file's key states its own vector.
      if (iv) return decryptBlock.call(this, chunk, isLast, iv);
      this.chunks ??= [];
      this.chunks.push(chunk);
      // An expanded key starts with the key.
      const key = this._key.subarray(0, this._cyclesOfRepetition === AES_128_ROUNDS ? 16 : 32);
      return isLast ? decrypt(Buffer.concat(this.chunks), key) : new Uint8Array(0);
    },
  );
  replaceMethod(prototypes.revision6, "_hash", hashPassword);
}

/** Like pdf.js, it keeps the data when the padding is faulty. */
function decrypt(data: Buffer, key: Uint8Array): Uint8Array {
  if (data.length < 2 * BLOCK_BYTES) return new Uint8Array(0);
  const decipher = createDecipheriv(`aes-${key.length * 8}-cbc`, key, data.subarray(0, BLOCK_BYTES));
  const plain = decipher.setAutoPadding(false).update(data.subarray(BLOCK_BYTES));
  const padding = plain[plain.length - 1];
  const isPadded = padding <= BLOCK_BYTES && plain.subarray(-padding).every((byte) => byte === padding);
  return isPadded ? plain.subarray(0, plain.length - padding) : plain;
}

/** Algorithm 2.B of ISO 32000-2. */
function hashPassword(password: ArrayLike<number>, input: Uint8Array, userKey: ArrayLike<number>): Uint8Array {
  let key = createHash("sha256").update(input).digest();
  for (let round = 0, lastByte = 0; round < MIN_HASH_ROUNDS || lastByte > round - 32; round++) {
    const unit = Buffer.concat([Uint8Array.from(password), key, Uint8Array.from(userKey)]);
    const cipher = createCipheriv("aes-128-cbc", key.subarray(0, 16), key.subarray(16, 32));
    const encrypted = cipher.update(Buffer.alloc(unit.length * REPEATS, unit));
    const sum = encrypted.subarray(0, BLOCK_BYTES).reduce((total, byte) => total + byte, 0);
    key = createHash(HASHES[sum % HASHES.length])
      .update(encrypted)
      .digest();
    lastByte = encrypted[encrypted.length - 1];
  }
  return new Uint8Array(key.subarray(0, 32));
}
