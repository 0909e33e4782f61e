/** A Buffer over the same memory. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** `signature` is one byte for each character. */
export function hasSignature(bytes: Uint8Array, signature: string, offset = 0): boolean {
  return asBuffer(bytes).toString("latin1", offset, offset + signature.length) === signature;
}
