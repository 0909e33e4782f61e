import type { SignImage } from "../documents/figures.ts";
import type { Session } from "../documents/session.ts";
import type { Jobs } from "../jobs/jobs.ts";
import { QuireError } from "../model/problem.ts";
import type { Delivery } from "./delivery/delivery.ts";

export interface Context {
  session: Session;
  /** What signed URLs start with; absent when no server is there to answer them. */
  publicUrl?: string;
  /** Gives images their addresses where there is no server, as the command line does by saving them. */
  linkImage?: SignImage;
  /** Absent where the process does not outlive the operation. */
  jobs?: Jobs;
  /** Set by Quire's own transport. */
  delivery?: Delivery;
}

export function jobsOf({ jobs }: Context): Jobs {
  if (!jobs) throw new QuireError("BAD_INPUT", "Jobs need a server that keeps running: use `quire serve`.");
  return jobs;
}
