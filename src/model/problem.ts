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

/** A failure whose message is written for the caller. */
export class QuireError extends Error implements Problem {
  override readonly name = "QuireError";
  readonly code: ProblemCode;

  constructor(code: ProblemCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
