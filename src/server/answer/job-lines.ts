import { setImmediate } from "node:timers/promises";
import { normalizedExecutor } from "@graphql-tools/executor";
import { type ExecutionResult, type GraphQLError, parse, visit } from "graphql";
import { withOmissions } from "../../documents/omissions.ts";
import type { Context } from "../../graphql/context.ts";
import { Delivery } from "../../graphql/delivery/delivery.ts";
import { schema } from "../../graphql/schema.ts";
import type { Prepare } from "../../jobs/job.ts";
import type { Logger } from "../../model/logger.ts";
import { errorMask } from "../mask-error.ts";
import { fieldOrderOf } from "./field-order.ts";
import { JsonWriter } from "./json-writer.ts";
import { writePayload } from "./write-payload.ts";

const INCREMENTAL_DIRECTIVES = ["defer", "stream"];

/** A job's line is executed and written as a response is, so that a book's words hold up no request. */
export function jobLines(logger: Logger): Prepare {
  const maskError = errorMask(logger);
  const mask = (error: GraphQLError): GraphQLError => maskError(error, "Unexpected error.") as GraphQLError;
  return ({ operation, variables, publicUrl }) => {
    const document = visit(parse(operation), {
      Directive: ({ name }) => (INCREMENTAL_DIRECTIVES.includes(name.value) ? null : undefined),
    });
    const order = fieldOrderOf(document, null, variables);
    return async (session, { source, label = source }) => {
      const delivery = new Delivery(session, () => {});
      const contextValue: Context = { session, publicUrl, delivery };
      const variableValues = { ...variables, source };
      const result = (await normalizedExecutor({ schema, document, contextValue, variableValues })) as ExecutionResult;
      const errors = result.errors?.map(mask);
      const { extensions } = withOmissions(result, session);
      const payload = { source: label, data: result.data ?? null, errors, extensions };
      const writer = new JsonWriter(() => {});
      const pieces: Buffer[] = [];
      for (const piece of writePayload(payload, { writer, order, root: delivery.root, mask })) {
        pieces.push(piece);
        await setImmediate();
      }
      writer.add("\n");
      return { pieces: [...pieces, writer.flush()], codes: errors?.map(({ extensions }) => extensions.code) ?? [] };
    };
  };
}
