/** Where a store keeps its objects. A write is atomic, and durable once it resolves. Failures are QuireErrors. */
export interface Backend {
  /** The object, or its first `length` bytes. Undefined when there is none. */
  read(key: string, length?: number): Promise<Buffer | undefined>;
  write(key: string, bytes: Uint8Array): Promise<void>;
  /** Leaves an existing object as it is. */
  writeIfAbsent(key: string, bytes: Uint8Array): Promise<void>;
  remove(key: string): Promise<void>;
}
