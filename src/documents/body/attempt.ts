import { QuireError } from "../../model/problem.ts";
import type { Omission } from "../omissions.ts";

/** What came of reading one page or member of a whole. */
export type Attempt<Value> = { value: Value } | { omission: Omission };

export function valuesIn<Value>(attempts: Attempt<Value>[]): Value[] {
  return attempts.flatMap((attempt) => ("value" in attempt ? [attempt.value] : []));
}

export function omissionsIn(attempts: Attempt<unknown>[]): Omission[] {
  return attempts.flatMap((attempt) => ("omission" in attempt ? attempt.omission : []));
}

/** Notes alone are no answer. */
export function failIfAllOmitted<Value>(attempts: Attempt<Value>[]): Attempt<Value>[] {
  if (attempts.length === 0 || attempts.some((attempt) => "value" in attempt)) return attempts;
  const [{ code, message, place }] = omissionsIn(attempts);
  throw new QuireError(code, place.pageNumber === undefined ? `${place.document.path}: ${message}` : message);
}
