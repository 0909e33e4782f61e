import type { Session } from "../documents/session.ts";
import type { Problem } from "../model/problem.ts";
import type { Source } from "../sources/source-file.ts";

export type JobState = "QUEUED" | "RUNNING" | "DONE" | "FAILED";

export interface Progress {
  documentsDone: number;
  documentsFailed: number;
  pagesDone: number;
}

export const NO_PROGRESS: Progress = { documentsDone: 0, documentsFailed: 0, pagesDone: 0 };

export interface Job extends Progress {
  id: string;
  state: JobState;
  documentCount: number;
  problem?: Problem;
  /** RFC 3339. Set once it has ended. */
  expiresAt?: string;
}

/** How far one of a job's documents has come. */
export interface Mark {
  /** From 0. */
  number: number;
  pages: number;
  outcome: "running" | "answered" | "failed";
}

/** What a job is to do. */
export interface Order {
  operation: string;
  variables: Record<string, unknown>;
  inputs: Input[];
  publicUrl?: string;
}

export interface Input {
  source: Source;
  /** Set for bytes that the request brought, which `source` names in the store. The result shows this instead. */
  label?: object;
}

/** A document's line of the result, and the codes of its errors. */
export interface Line {
  pieces: Uint8Array[];
  codes: unknown[];
}

/** Parses an order's operation, and gives the function that runs it on one document. GraphQL lies a layer above. */
export type Prepare = (order: Order) => (session: Session, input: Input) => Promise<Line>;

export function hasEnded({ state }: Job): boolean {
  return state === "DONE" || state === "FAILED";
}
