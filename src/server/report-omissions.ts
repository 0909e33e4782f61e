import type { ExecutionResult } from "graphql";
import { isAsyncIterable, type Plugin } from "graphql-yoga";
import { withOmissions } from "../documents/omissions.ts";
import type { Context } from "../graphql/context.ts";

/** What an answer went on without is in its `extensions`, whether or not the query selects `omissions`. */
export function useOmissions(): Plugin<Context> {
  return {
    onExecute: ({ args: { contextValue } }) => ({
      onExecuteDone({ result, setResult }) {
        const { session } = contextValue;
        if (!isAsyncIterable(result)) return setResult(withOmissions(result, session));
        return { onNext: (part) => part.setResult(withOmissions(part.result as ExecutionResult, session)) };
      },
    }),
  };
}
