import { createContext, Script } from "node:vm";
import { errnoOf } from "../../model/errno.ts";
import { once } from "../../model/once.ts";
import { messageOf, QuireError } from "../../model/problem.ts";
import { UNSPACED } from "../../model/scripts.ts";
import { foldText } from "./fold-text.ts";

const MAX_QUERY_CHARS = 1000;
/** A sound pattern reads a hundred megabytes in this time, and one that backtracks would never end. */
const MAX_REGEX_SECONDS = 3;
const LINE_END_HYPHEN = "(?:-\\r?\\n\\s*)?";
/** These need Unicode mode, which in turn refuses harmless escapes such as `\-`. */
const NEEDS_UNICODE = /\\[pPu]\{|[\ud800-\udbff]/;

export interface Query {
  query: string;
  regex: boolean;
}

export type Range = [start: number, end: number];

/** Throws BAD_INPUT for a query that cannot be searched for. */
export function matcherOf({ query, regex }: Query): (text: string) => Iterable<Range> {
  const source = regex
    ? query
    : foldText(query)
        .text.replace(/-\r?\n/g, "-")
        .replace(/\s+/g, " ")
        .trim();
  if (source.length > MAX_QUERY_CHARS) {
    throw new QuireError("BAD_INPUT", `A search query may have at most ${MAX_QUERY_CHARS} characters.`);
  }
  if (!source) return () => [];
  const pattern = regex ? compile(source) : plainPattern(source);
  return function* (text) {
    const folded = regex ? undefined : foldText(text);
    for (const { 0: match, index } of (folded?.text ?? text).matchAll(pattern)) {
      if (match.trim()) yield folded?.originalRange(index, index + match.length) ?? [index, index + match.length];
    }
  };
}

const timed = once(() => ({ script: new Script("search()"), context: createContext() }));

/** Only a script's timeout can stop a regular expression short of ending the worker. */
export function withinTime<Value>({ regex }: Query, search: () => Value): Value {
  if (!regex) return search();
  const { script, context } = timed();
  try {
    return script.runInContext(Object.assign(context, { search }), { timeout: MAX_REGEX_SECONDS * 1000 });
  } catch (error) {
    if (errnoOf(error) !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new QuireError("TIMEOUT", `The regular expression ran for more than ${MAX_REGEX_SECONDS} seconds.`);
  } finally {
    context.search = undefined;
  }
}

function compile(source: string): RegExp {
  try {
    return new RegExp(source, NEEDS_UNICODE.test(source) ? "gimu" : "gim");
  } catch (error) {
    throw new QuireError("BAD_INPUT", `${messageOf(error)}.`);
  }
}

function plainPattern(folded: string): RegExp {
  const chars = [...folded];
  return new RegExp(
    chars.map((char, i) => (i > 0 ? gapPattern(chars[i - 1], char) : "") + charPattern(char)).join(""),
    "g",
  );
}

function charPattern(char: string): string {
  return char === " " ? "(?:-(?=\\r?\\n))?\\s+" : char.replace(/[\\^$.*+?()[\]{}|]/, "\\$&");
}

/** What a line's end may put between two characters of the query. */
function gapPattern(before: string, after: string): string {
  if (before === " " || after === " ") return "";
  if (UNSPACED.test(before) || UNSPACED.test(after)) return "\\s*";
  return before === "-" || before === "/" ? "(?:\\r?\\n\\s*)?" : LINE_END_HYPHEN;
}
