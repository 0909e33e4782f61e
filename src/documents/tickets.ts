import { createCipheriv, createDecipheriv, createHmac, hkdfSync } from "node:crypto";
import { QuireError } from "../model/problem.ts";

const CIPHER = "aes-256-gcm";
const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
/** Expiry moves in steps of this share of the lifetime, so that a URL repeats and browsers can cache it. */
const EXPIRY_STEP_SHARE = 0.25;

interface Keys {
  cipher: Buffer;
  nonce: Buffer;
}

interface Sealed<Claims> {
  claims: Claims;
  /** Seconds since 1970. */
  expiresAt: number;
}

/** Seals data into a token for a URL or the store. It is encrypted as well as signed, since it may hold a password. */
export class Tickets {
  readonly #secret: () => Promise<Uint8Array | string>;
  readonly #lifetimeSeconds: number;
  #keys?: Keys;

  constructor(secret: () => Promise<Uint8Array | string>, lifetimeSeconds: number) {
    this.#secret = secret;
    this.#lifetimeSeconds = lifetimeSeconds;
  }

  /** No token is valid for longer. */
  get longestSeconds(): number {
    return this.#lifetimeSeconds + this.#stepSeconds;
  }

  get #stepSeconds(): number {
    return Math.ceil(this.#lifetimeSeconds * EXPIRY_STEP_SHARE);
  }

  async seal(claims: unknown, lifetimeSeconds: number = this.#lifetimeSeconds): Promise<string> {
    const keys = await this.#deriveKeys();
    const step = this.#stepSeconds;
    const expiresAt = Math.ceil((Date.now() / 1000 + lifetimeSeconds) / step) * step;
    const plain = JSON.stringify({ claims, expiresAt });
    // Derived from the content, so equal claims give equal tokens and different ones never share a nonce.
    const nonce = createHmac("sha256", keys.nonce).update(plain).digest().subarray(0, NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, keys.cipher, nonce);
    return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]).toString("base64url");
  }

  async open<Claims>(token: string): Promise<Sealed<Claims>> {
    const sealed = JSON.parse(decrypt(token, await this.#deriveKeys())) as Sealed<Claims>;
    if (sealed.expiresAt * 1000 < Date.now())
      throw new QuireError("FORBIDDEN", "This URL has expired. Ask for a new one.");
    return sealed;
  }

  async #deriveKeys(): Promise<Keys> {
    if (this.#keys) return this.#keys;
    const secret = await this.#secret();
    const derive = (purpose: string): Buffer => Buffer.from(hkdfSync("sha256", secret, "", purpose, KEY_BYTES));
    this.#keys = { cipher: derive("url cipher"), nonce: derive("url nonce") };
    return this.#keys;
  }
}

function decrypt(token: string, keys: Keys): string {
  const bytes = Buffer.from(token, "base64url");
  try {
    if (bytes.toString("base64url") !== token) throw new Error("The token was altered.");
    const decipher = createDecipheriv(CIPHER, keys.cipher, bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    });
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
  } catch {
    throw new QuireError("FORBIDDEN", "This URL's signature is not valid.");
  }
}
