import { Readable } from "node:stream";
import type { GraphQLError } from "graphql";
import { isAsyncIterable, type MaskError, type Plugin } from "graphql-yoga";
import type { Session } from "../../documents/session.ts";
import type { Context } from "../../graphql/context.ts";
import { Delivery } from "../../graphql/delivery/delivery.ts";
import { toGraphQLError } from "../../graphql/guard-resolvers.ts";
import type { QuireError } from "../../model/problem.ts";
import type { Room, Stay } from "../room.ts";
import { streamedBody } from "../streamed-body.ts";
import { fieldOrderOf } from "./field-order.ts";
import { FRAMINGS, framed } from "./framing.ts";
import { JsonWriter } from "./json-writer.ts";
import { type Answer, type Payload, writePayload } from "./write-payload.ts";

const UNAVAILABLE = 503;
/** Enough for Yoga to choose a status by. */
const SAMPLED_ERRORS = 10;

interface Execution extends Answer {
  session: Session;
  stay: Stay;
  /** Set once the answer is on its way. */
  result?: Payload | AsyncIterable<Payload>;
}

/**
 * Writes the body of every executed operation: in the query's order, with ready JSON in its places, and no faster than
 * the caller reads. Yoga still chooses the status and the media type.
 */
export function useAnswers(room: Room, maskError: MaskError): Plugin<Context> {
  const executions = new WeakMap<Request, Execution>();
  const mask = (error: GraphQLError): GraphQLError => maskError(error, "Unexpected error.") as GraphQLError;
  return {
    onExecute({ args: { contextValue, document, operationName, variableValues }, extendContext }) {
      const { request, session } = contextValue;
      const stay = room.enter();
      let refusal: QuireError | undefined;
      const delivery = new Delivery(session, (bytes) => {
        if (!refusal && stay.take(bytes)) return;
        refusal ??= room.refusal();
        // An answer that has not begun is dropped whole, so that the others can finish.
        if (!execution.result) stay.leave();
        throw refusal;
      });
      const order = fieldOrderOf(document, operationName, variableValues);
      const writer = new JsonWriter((bytes) => stay.giveBack(bytes));
      const execution: Execution = { session, stay, order, writer, mask, root: delivery.root };
      executions.set(request, execution);
      extendContext({ delivery });
      return {
        onExecuteDone({ setResult }) {
          if (refusal) setResult({ errors: [toGraphQLError(refusal, UNAVAILABLE)] });
        },
      };
    },
    onResultProcess({ request, result, setResult }) {
      const execution = executions.get(request);
      if (!execution || Array.isArray(result)) return;
      execution.result = result as Execution["result"];
      if (isAsyncIterable(result)) return setResult(Readable.from([]));
      setResult({ data: result.data && {}, errors: result.errors?.slice(0, SAMPLED_ERRORS) });
    },
    onResponse({ request, response, serverContext, setResponse, fetchAPI }) {
      const execution = executions.get(request);
      if (!execution) return;
      executions.delete(request);
      const { stay, session } = execution;
      const chunks = bodyOf(execution, response.headers.get("content-type")?.split(";")[0]);
      const headers = Object.fromEntries([...response.headers].filter(([name]) => name !== "content-length"));
      const end = (): void => {
        stay.leave();
        session.end();
      };
      if (chunks && !Buffer.isBuffer(chunks)) {
        const body = streamedBody(chunks, stay, request, serverContext).once("close", end);
        return setResponse(new fetchAPI.Response(body as unknown as BodyInit, { status: response.status, headers }));
      }
      end();
      if (chunks)
        setResponse(new fetchAPI.Response(chunks as Buffer<ArrayBuffer>, { status: response.status, headers }));
    },
  };
}

/** Nothing when the caller accepts no type that the result can have. */
function bodyOf(
  execution: Execution,
  mediaType?: string,
): Buffer | AsyncIterable<Buffer> | Iterable<Buffer> | undefined {
  const { result, writer } = execution;
  if (!result || !mediaType) return undefined;
  const framing = FRAMINGS[mediaType];
  if (framing) return framed(isAsyncIterable(result) ? result : Readable.from([result]), framing, execution);
  const chunks = writePayload(result as Payload, execution);
  const first = chunks.next();
  if (first.done) return writer.flush();
  return (function* () {
    yield first.value;
    yield* chunks;
    yield writer.flush();
  })();
}
