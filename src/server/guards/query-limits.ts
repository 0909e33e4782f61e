import type { Plugin } from "graphql-yoga";
import { parseWithin } from "../../graphql/parse-within.ts";
import type { Limits } from "../../model/limits.ts";

export function useQueryLimits(limits: Limits): Plugin {
  return { onParse: ({ setParseFn }) => setParseFn((source) => parseWithin(source, limits)) };
}
