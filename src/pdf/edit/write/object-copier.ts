import { deflateSync } from "node:zlib";
import {
  PDFBool,
  PDFContext,
  PDFDict,
  PDFHexString,
  PDFName,
  PDFNull,
  PDFNumber,
  type PDFObject,
  PDFRawStream,
  PDFRef,
} from "pdf-lib";
import { BaseStream, Dict, Name, Ref, type Stream, type XRef } from "../../pdfjs/core.ts";
import { type Cipher, cipherFor, NO_CIPHER } from "../../pdfjs/encryption.ts";
import { bytesOf } from "../../values.ts";
import { NewStream, UNNUMBERED } from "../objects.ts";
import { isLeftClear } from "../protection.ts";

export interface CopyOptions {
  /** The file whose encryption the copy gets. */
  lockedLike?: XRef;
  /** Puts another dictionary, or null, wherever this one is mentioned. */
  replace?(dict: Dict): Dict | null;
  /** May change a stream's dictionary just before it is copied. */
  revise?(stream: Stream): void;
  /** For an update: the file's own objects keep their numbers, and new ones start at this one. */
  firstNewNumber?: number;
}

type Container = Dict | Stream | NewStream | unknown[];

/** Copies objects that pdf.js read, and all that they refer to, into a pdf-lib file. */
export class ObjectCopier {
  readonly context = PDFContext.create();
  readonly #options: CopyOptions;
  readonly #refs = new Map<Container, PDFRef>();
  /** pdf.js makes a new object each time a stream is fetched, so one of them stands for all. */
  readonly #streams = new Map<XRef | null, Map<string | null, Stream>>();
  readonly #pending: [Container, XRef | null, PDFRef][] = [];

  constructor(options: CopyOptions) {
    this.#options = options;
    this.context.largestObjectNumber = (options.firstNewNumber ?? 1) - 1;
  }

  /** In an update, the dictionary is written again under its old number. */
  add(dict: Dict): PDFRef {
    const ref = this.#keptRef(dict) ?? this.context.nextRef();
    this.#refs.set(dict, ref);
    this.#pending.push([dict, dict.xref, ref]);
    for (let next = this.#pending.pop(); next; next = this.#pending.pop()) this.#write(...next);
    return ref;
  }

  /** For the trailer and the encryption dictionary, which are never encrypted. */
  inClear(dict: Dict): PDFDict {
    return this.#convertDict(dict, NO_CIPHER);
  }

  #write(object: Container, xref: XRef | null, ref: PDFRef): void {
    const cipher = cipherFor(this.#options.lockedLike, ref.objectNumber, ref.generationNumber);
    if (object instanceof Dict) this.context.assign(ref, this.#convertDict(object, cipher));
    else if (Array.isArray(object)) this.context.assign(ref, this.#convert(object, xref, cipher));
    else this.context.assign(ref, this.#convertStream(object, cipher));
  }

  #convert(value: unknown, xref: XRef | null, cipher: Cipher): PDFObject {
    if (value instanceof Ref) return this.#follow(value, xref, cipher);
    if (value instanceof Name) return toName(value.name);
    if (typeof value === "number") return Number.isFinite(value) ? PDFNumber.of(value) : PDFNull;
    if (typeof value === "boolean") return value ? PDFBool.True : PDFBool.False;
    if (typeof value === "string") return PDFHexString.of(cipher.string(Buffer.from(value, "latin1")).toString("hex"));
    if (Array.isArray(value)) return this.context.obj(value.map((item) => this.#convert(item, xref, cipher)));
    if (value instanceof NewStream) return this.#refer(value, null);
    if (value instanceof BaseStream) return this.#keptRef(value.dict) ?? this.#refer(this.#canonical(value), null);
    if (!(value instanceof Dict)) return PDFNull;
    const dict = this.#options.replace ? this.#options.replace(value) : value;
    if (!dict) return PDFNull;
    return dict.objId ? (this.#keptRef(dict) ?? this.#refer(dict, null)) : this.#convertDict(dict, cipher);
  }

  #follow(ref: Ref, xref: XRef | null, cipher: Cipher): PDFObject {
    if (this.#options.firstNewNumber) return PDFRef.of(ref.num, ref.gen);
    const target = xref?.fetch(ref);
    if (target instanceof Ref) return PDFNull;
    return Array.isArray(target) ? this.#refer(target, xref) : this.#convert(target, xref, cipher);
  }

  #refer(object: Container, xref: XRef | null): PDFRef {
    let ref = this.#refs.get(object);
    if (!ref) {
      ref = this.context.nextRef();
      this.#refs.set(object, ref);
      this.#pending.push([object, xref, ref]);
    }
    return ref;
  }

  #keptRef({ objId }: Dict): PDFRef | undefined {
    if (!this.#options.firstNewNumber || !objId || objId === UNNUMBERED) return undefined;
    const { num, gen } = Ref.fromString(objId);
    return PDFRef.of(num, gen);
  }

  #canonical(stream: Stream): Stream {
    const { xref, objId } = stream.dict;
    if (!objId) return stream;
    const known = this.#streams.get(xref) ?? new Map<string | null, Stream>();
    if (!known.has(objId)) this.#streams.set(xref, known.set(objId, stream));
    return known.get(objId) ?? stream;
  }

  #convertDict(dict: Dict, cipher: Cipher): PDFDict {
    const copy = PDFDict.withContext(this.context);
    for (const key of dict.getKeys()) {
      const value = this.#convert(dict.getRaw(key), dict.xref, cipher);
      if (value !== PDFNull) copy.set(toName(key), value);
    }
    return copy;
  }

  #convertStream(stream: Stream | NewStream, cipher: Cipher): PDFRawStream {
    if (stream instanceof BaseStream) this.#options.revise?.(stream);
    const dict = this.#convertDict(stream.dict, cipher);
    let bytes = stream instanceof NewStream ? stream.bytes : encodedBytesOf(stream);
    if (stream instanceof NewStream && !stream.dict.has("Filter")) {
      bytes = deflateSync(bytes);
      dict.set(toName("Filter"), toName("FlateDecode"));
    } else if (bytes.length === 0) dict.delete(toName("Filter"));
    return PDFRawStream.of(dict, isLeftClear(stream.dict, this.#options.lockedLike) ? bytes : cipher.stream(bytes));
  }
}

/** Decrypted, but still compressed. */
function encodedBytesOf(stream: Stream): Uint8Array {
  const { xref, objId } = stream.dict;
  // pdf.js decrypts even the streams that a file leaves clear.
  const isMisread = xref && objId && isLeftClear(stream.dict, xref);
  return bytesOf((isMisread ? (xref.fetch(Ref.fromString(objId), true) as Stream) : stream).getOriginalStream());
}

/** pdf-lib takes a name as it is spelled in a file, where # starts an escape. */
function toName(name: string): PDFName {
  return PDFName.of(name.replaceAll("#", "#23"));
}
