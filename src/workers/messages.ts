import type { Counters } from "../model/counters.ts";
import type { FilterJob } from "../model/file-filter.ts";
import type { Problem } from "../model/problem.ts";
import type { ReaderSettings } from "../model/settings.ts";
import type { TASKS } from "./child/tasks.ts";
import type { FileVersion } from "./file-version.ts";

export type TaskName = keyof typeof TASKS;
export type TaskArgs<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

/** A file that a worker reads itself, or bytes that are sent to it piece by piece. */
export type Payload = FileVersion | AsyncIterable<Uint8Array>;

/** Everything besides the bytes that decides what a document reads as. */
export interface OpenHints {
  /** An extension, for bytes whose content does not show their type. */
  type?: string;
  charset?: string;
  /** Set only for a `.gz` file, so that other files share their work whatever they are called. */
  gunzippedName?: string;
  password?: string;
}

/** A document that a worker holds, or a member of it, by its index at each depth, or a picture of the tree by its asset id. */
export interface DocumentAddress {
  key: string;
  members: (number | string)[];
}

/** Reads a kept result of the root document `key` or, with `bytes`, writes it. */
export interface KeptRequest {
  key: string;
  name: string;
  bytes?: Uint8Array;
}

export interface KeptReply {
  bytes?: Uint8Array;
  mayKeep: boolean;
}

export type ParentMessage =
  | { kind: "kept"; number: number; reply: KeptReply }
  | { kind: "configure"; settings: ReaderSettings }
  | { kind: "preload"; type: string }
  | { kind: "hold"; key: string; size: number; hints: OpenHints; version?: FileVersion }
  | { kind: "piece"; key: string; bytes: Uint8Array }
  | { kind: "release"; key: string }
  | { kind: "run"; name: TaskName; args: unknown; documents: DocumentAddress[]; isSpare: boolean };

export type Outcome<Value> = { value: Value } | { problem: Problem; detail?: string };

export type ChildMessage =
  | { kind: "done"; outcome: Outcome<unknown>; work: Counters }
  | { kind: "kept"; number: number; request: KeptRequest }
  | { kind: "unread"; key: string }
  | { kind: "filter"; job: FilterJob | null };
