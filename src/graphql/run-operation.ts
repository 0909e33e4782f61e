import { type ExecutionResult, graphql } from "graphql";
import { withOmissions } from "../documents/omissions.ts";
import type { Services } from "../documents/services.ts";
import { Session } from "../documents/session.ts";
import type { Context } from "./context.ts";
import { schema } from "./schema.ts";

interface Operation {
  source: string;
  variableValues?: Record<string, unknown>;
  operationName?: string;
}

/** Runs on the server's schema, with no server. `@defer` and `@stream` give their data at once. */
export async function runOperation(
  services: Services,
  operation: Operation,
  { signal, ...links }: Pick<Context, "publicUrl" | "linkImage"> & { signal?: AbortSignal } = {},
): Promise<ExecutionResult> {
  const contextValue: Context = { session: new Session(services, signal), ...links };
  try {
    return withOmissions(await graphql({ ...operation, schema, contextValue }), contextValue.session);
  } finally {
    contextValue.session.end();
  }
}
