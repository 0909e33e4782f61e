import { isAsyncIterable, type Plugin } from "graphql-yoga";
import type { Context } from "../graphql/context.ts";

/** An error can complete an answer while work for it is still queued. That work is dropped. */
export function useSessionEnd(): Plugin<Context> {
  return {
    onExecute: ({ args: { contextValue } }) => ({
      onExecuteDone({ result }) {
        const end = (): void => contextValue.session.end();
        return isAsyncIterable(result) ? { onEnd: end } : end();
      },
    }),
  };
}
