import { type Incomplete, type Problem, QuireError } from "../model/problem.ts";
import type { Place } from "./parts.ts";
import type { Session } from "./session.ts";

/** Something that an answer went on without. */
export interface Omission extends Problem {
  place: Place;
}

/** As a response's `extensions` lists it. */
export interface ReportedOmission extends Problem {
  /** The file's path or name, if it has one. */
  document: string | null;
  /** The paths of the members that lead to it, outermost first. */
  members: string[];
  pageNumber: number | null;
}

const reported = new WeakMap<Session, Map<string, ReportedOmission>>();

/** Records what a failure left out. One that is about the request, or a fault of ours, goes on up. */
export function omit(error: unknown, place: Place): Omission {
  if (!(error instanceof QuireError) || error.code === "BUSY") throw error;
  // This throws again if it was the request's own limit.
  place.document.session.budget.spend("maxQueryPages", 0, "The number of pages that the request reads");
  return report({ code: error.code, message: error.message, place });
}

/** Records what a worker's result went on without. */
export function reportOmitted({ omitted = [] }: Incomplete, place: Place): Omission[] {
  return omitted.map((problem) => report({ ...problem, place }));
}

export function report(omission: Omission): Omission {
  const { code, message, place } = omission;
  const { session, file, memberPaths } = place.document;
  const entry = {
    code,
    message,
    document: file.path ?? file.name,
    members: memberPaths,
    pageNumber: place.pageNumber ?? null,
  };
  reported.set(session, (reported.get(session) ?? new Map()).set(JSON.stringify(entry), entry));
  return omission;
}

/** Adds to a result's `extensions` what the request has left out since its last result. */
export function withOmissions<Result extends { extensions?: object }>(result: Result, session: Session): Result {
  const omissions = reported.get(session);
  if (!omissions) return result;
  reported.delete(session);
  return { ...result, extensions: { ...result.extensions, omissions: [...omissions.values()] } };
}

/** The note that stands in the text in its place. */
export function noteOf({ code, message, place }: Omission): string {
  const subject = place.pageNumber === undefined ? place.document.path : `Page ${place.pageNumber}`;
  return `[${subject} was not read. ${code}: ${message}]`;
}

/** On one line, without its document. */
export function describeOmission({ members, pageNumber, code, message }: ReportedOmission): string {
  return [...members, ...(pageNumber === null ? [] : [`page ${pageNumber}`]), code, message].join(": ");
}
