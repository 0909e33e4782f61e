import { QuireError } from "../model/problem.ts";

export function atLeast(least: number, name: string, value: number): number {
  if (value < least) throw new QuireError("BAD_INPUT", `\`${name}\` must be ${least} or more, not ${value}.`);
  return value;
}
