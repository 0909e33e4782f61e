import { messageOf, QuireError } from "../model/problem.ts";
import type { OpenReader, Reader } from "../model/reader.ts";

type Method = (...args: unknown[]) => Promise<unknown>;

/** Reports whatever a parser throws on bad bytes as MALFORMED. `noun` names the format: "Word document". */
export function guardReader(noun: string, open: OpenReader): OpenReader {
  function rethrow(error: unknown): never {
    if (error instanceof QuireError) throw error;
    const isPastEnd = error instanceof RangeError && "code" in error;
    const cause = isPastEnd ? "it points outside its own data" : messageOf(error).replace(/\.$/, "");
    throw new QuireError("MALFORMED", `The ${noun} is damaged: ${cause}.`, { cause: error });
  }
  function guard(method: Method): Method {
    return (...args) => method(...args).catch(rethrow);
  }
  return async (input) => {
    const members = Object.entries(await open(input).catch(rethrow));
    return Object.fromEntries(
      members.map(([name, member]) => [name, typeof member === "function" ? guard(member) : member]),
    ) as Reader;
  };
}
