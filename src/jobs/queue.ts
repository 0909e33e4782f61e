import type { Mark, Progress } from "./job.ts";

/** Does one step of a job. It rejects only when the server is closing. */
export type Work = (jobId: string, step: number) => Promise<void>;

/** Hands out the numbers of jobs' steps, and counts their progress. All that it knows can be rebuilt from the store. */
export interface JobQueue {
  /** Rejects when it cannot be reached. */
  check(): Promise<void>;
  /** Leaves out the steps that already wait or run. */
  add(jobId: string, steps: number[]): Promise<void>;
  /** Gives the job's progress with these. */
  note(jobId: string, marks: Mark[]): Promise<Progress>;
  /** Undefined before the job's first mark. */
  progress(jobId: string): Promise<Progress | undefined>;
  drop(jobId: string): Promise<void>;
  isIdle(): Promise<boolean>;
  /** Hands out no more, and waits for the steps that run. */
  close(): Promise<void>;
}

/** This many jobs take turns, and later ones wait. Each has its list of documents in memory. */
export const JOBS_AT_ONCE = 4;
