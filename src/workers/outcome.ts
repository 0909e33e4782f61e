import { messageOf, QuireError } from "../model/problem.ts";
import type { Outcome } from "./messages.ts";

/** Errors lose their class between processes, so they cross as data. */
export async function toOutcome<Value>(compute: () => Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { value: await compute() };
  } catch (error) {
    if (!(error instanceof QuireError)) {
      return { problem: { code: "MALFORMED", message: `The document cannot be read: ${messageOf(error)}` } };
    }
    // Other causes come from parsers and may quote the document, so they stay out of the log.
    const detail = error.code === "FILTER_FAILED" && error.cause ? messageOf(error.cause) : undefined;
    return { problem: { code: error.code, message: error.message }, detail };
  }
}

export function fromOutcome<Value>(outcome: Outcome<Value>): Value {
  if ("problem" in outcome) throw new QuireError(outcome.problem.code, outcome.problem.message);
  return outcome.value;
}
