import type { OpenHints, Payload, TaskName } from "./messages.ts";

/** A file that workers can be given. */
export interface RootDocument {
  /** Starts with the content's hash and covers the hints, so equal keys read alike. */
  key: string;
  size: number;
  hints: OpenHints;
  /** Called only when a worker lacks the document. It must not need a worker itself. */
  payload(): Promise<Payload>;
  /** Absent for a document of which nothing may be kept. */
  kept?: KeptEntries;
}

/** The kept results of one file. Neither call rejects, or takes long. */
export interface KeptEntries {
  read(name: string): Promise<Uint8Array | undefined>;
  write(name: string, bytes: Uint8Array): Promise<void>;
}

export interface Target {
  root: RootDocument;
  /** The way down to a member: an index at each depth, or a picture's asset id. Empty for the root itself. */
  members: (number | string)[];
  /** A caller's tasks run in this order, so that one document is finished while a worker still holds it. */
  order: number;
}

export interface Task {
  name: TaskName;
  args: unknown;
  targets: Target[];
  /** Aborts when the caller has left. Tasks with the same signal share one turn in the queue. */
  caller: AbortSignal;
  queuedAt: number;
  hasLostWorker: boolean;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}
