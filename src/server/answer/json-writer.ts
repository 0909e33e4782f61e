import type { Slot } from "../../graphql/delivery/slot.ts";
import type { FieldOrder } from "./field-order.ts";

/** About what is written between two turns of the event loop. */
export const CHUNK_BYTES = 256 * 1024;

/** A list or an object that is partly written. */
interface Frame {
  value: unknown[] | Record<string, unknown>;
  order?: FieldOrder;
  slot?: Slot;
  next: number;
  comma: string;
}

/** Writes a result as it is asked for, so that its JSON is never in memory whole. */
export class JsonWriter {
  #flushedBytes = 0;
  /** Told of ready JSON that is no longer held. */
  readonly #onFreed: (bytes: number) => void;
  #pieces: Uint8Array[] = [];
  #pieceBytes = 0;
  #text = "";

  constructor(onFreed: (bytes: number) => void) {
    this.#onFreed = onFreed;
  }

  /** Roughly: text counts by its length. */
  get bytes(): number {
    return this.#flushedBytes + this.#pieceBytes + this.#text.length;
  }

  add(text: string): void {
    this.#text += text;
  }

  /** What has not been handed out yet. */
  flush(): Buffer {
    const text = Buffer.from(this.#text);
    const chunk = this.#pieces.length > 0 ? Buffer.concat([...this.#pieces, text]) : text;
    this.#flushedBytes = this.bytes;
    this.#pieces = [];
    this.#pieceBytes = 0;
    this.#text = "";
    return chunk;
  }

  /** Adds a value, and gives the chunks that it fills. An object without an `order` is stringified as it is. */
  *write(root: unknown, rootOrder?: FieldOrder, rootSlot?: Slot): Generator<Buffer> {
    const frames: Frame[] = [];
    let value = root;
    let order = rootOrder;
    let slot = rootSlot;
    for (;;) {
      if (slot?.json && (value === "" || (Array.isArray(value) && value.length === 0))) yield* this.#writeReady(slot);
      else if (typeof value === "string" && value.length > CHUNK_BYTES) yield* this.#writeLong(value);
      else if (typeof value === "object" && value !== null && (order || Array.isArray(value))) {
        this.#text += Array.isArray(value) ? "[" : "{";
        frames.push({ value: value as Frame["value"], order, slot, next: 0, comma: "" });
      } else this.#text += Number.isFinite(value) ? value : JSON.stringify(value);
      if (this.#isFull()) yield this.flush();

      for (value = undefined; value === undefined; ) {
        const frame = frames.at(-1);
        if (!frame) return;
        const index = frame.next++;
        const parent = frame.value;
        const isList = Array.isArray(parent);
        const field = isList ? undefined : frame.order?.[index];
        if (isList ? index === parent.length : !field) {
          this.#text += isList ? "]" : "}";
          frames.pop();
          continue;
        }
        const key = field?.alias ?? index;
        value = (parent as Record<string, unknown>)[key];
        if (value === undefined) continue;
        this.#text += field ? frame.comma + field.lead : frame.comma;
        frame.comma = ",";
        order = field ? field.below : frame.order;
        slot = frame.slot?.get(key);
      }
    }
  }

  *#writeReady(slot: Slot): Generator<Buffer> {
    const json = slot.json as Uint8Array;
    slot.json = undefined;
    for (let start = 0; start < json.length; start += CHUNK_BYTES) {
      const pieces = [Buffer.from(this.#text), json.subarray(start, start + CHUNK_BYTES)];
      this.#pieces.push(...pieces);
      this.#pieceBytes += pieces[0].length + pieces[1].length;
      this.#text = "";
      if (this.#isFull()) yield this.flush();
    }
    this.#onFreed(json.length);
  }

  /** A surrogate pair that is cut becomes two escapes, which JSON reads as the pair. */
  *#writeLong(text: string): Generator<Buffer> {
    this.#text += '"';
    for (let start = 0; start < text.length; start += CHUNK_BYTES) {
      this.#text += JSON.stringify(text.slice(start, start + CHUNK_BYTES)).slice(1, -1);
      yield this.flush();
    }
    this.#text += '"';
  }

  #isFull(): boolean {
    return this.#pieceBytes + this.#text.length >= CHUNK_BYTES;
  }
}
