export const PROBLEM_CODES = [
  "NOT_FOUND",
  "FORBIDDEN",
  "BAD_INPUT",
  "UNSUPPORTED_FORMAT",
  "MALFORMED",
  "PASSWORD_REQUIRED",
  "WRONG_PASSWORD",
  "LIMIT_EXCEEDED",
  "TIMEOUT",
  "BUSY",
  "FETCH_FAILED",
  "FILTER_FAILED",
] as const;

export type ProblemCode = (typeof PROBLEM_CODES)[number];

export interface Problem {
  code: ProblemCode;
  message: string;
}

/** A result that may have gone on without something. One that has is never kept. */
export interface Incomplete {
  /** Missing where nothing was left out. */
  omitted?: Problem[];
}

/** A failure whose message is written for the caller. */
export class QuireError extends Error implements Problem {
  override readonly name = "QuireError";
  readonly code: ProblemCode;

  constructor(code: ProblemCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** For a result that is no answer unless it is complete. */
export function failIfIncomplete({ omitted }: Incomplete): void {
  if (omitted) throw new QuireError(omitted[0].code, omitted[0].message);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
