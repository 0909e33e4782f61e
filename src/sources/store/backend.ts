/** An object's content, which can be read again for another try. */
export type Content = Uint8Array | (() => AsyncIterable<Uint8Array>);

export interface ObjectInfo {
  key: string;
  size: number;
  modifiedMs: number;
}

/** Where a store keeps its objects. A write is atomic, and durable once it resolves. Failures are QuireErrors. */
export type Backend = {
  /** A small object, or its first `length` bytes. Undefined when there is none. */
  read(key: string, length?: number): Promise<Buffer | undefined>;
  write(key: string, content: Content): Promise<void>;
  /** Leaves an existing object as it is. */
  writeIfAbsent(key: string, bytes: Uint8Array): Promise<void>;
  remove(key: string): Promise<void>;
  stat(key: string): Promise<ObjectInfo | undefined>;
  /** Every object in a folder and below it, in any order. The folder's name ends in a slash. */
  list(folder: string): AsyncIterable<ObjectInfo>;
  removeAll(folder: string): Promise<void>;
  /** Rejects if it can tell, at no cost, that a write would fail. */
  checkWritable?(): Promise<void>;
} & (LocalObjects | RemoteObjects);

interface LocalObjects {
  pathOf(key: string): string;
}

export interface RemoteObjects {
  /** Bytes `from` up to, but without, `to`. NOT_FOUND when there is no such object. */
  stream(key: string, from: number, to: number): AsyncIterable<Uint8Array>;
}
