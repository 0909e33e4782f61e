import type { ExecutionResult, GraphQLError, GraphQLFormattedError } from "graphql";
import type { Key, Slot } from "../../graphql/delivery/slot.ts";
import type { FieldOrder } from "./field-order.ts";
import type { JsonWriter } from "./json-writer.ts";

/** A deferred fragment's `data`, or a streamed item. */
interface Increment extends ExecutionResult {
  items?: unknown[] | null;
  path: Key[];
  label?: string;
}

/** A whole result, or one part of an incremental one. */
export interface Payload extends ExecutionResult {
  incremental?: Increment[];
  hasNext?: boolean;
}

export interface Answer {
  writer: JsonWriter;
  order: FieldOrder;
  root: Slot;
  /** Yoga masks only the errors at the top of a payload. */
  mask(error: GraphQLError): GraphQLError;
}

export function writePayload(payload: Payload, answer: Answer): Generator<Buffer> {
  const { writer, order, root } = answer;
  return writeObject(payload, writer, {
    errors: () => writer.write(payload.errors?.map(formatted)),
    data: () => writer.write(payload.data, order, root),
    *incremental() {
      writer.add("[");
      for (const [index, increment] of (payload.incremental ?? []).entries()) {
        if (index > 0) writer.add(",");
        yield* writeIncrement(increment, answer);
      }
      writer.add("]");
    },
  });
}

function* writeIncrement(increment: Increment, { writer, order, root, mask }: Answer): Generator<Buffer> {
  const { path, data, items, errors } = increment;
  const below = path.reduce(
    (fields: FieldOrder | undefined, key) =>
      typeof key === "number" ? fields : fields?.find(({ alias }) => alias === key)?.below,
    order,
  );
  const parent = path.slice(0, -1).reduce((slot: Slot | undefined, key) => slot?.get(key), root);
  const slot = path.length === 0 ? root : parent?.get(path[path.length - 1]);
  const start = writer.bytes;
  yield* writeObject(increment, writer, {
    errors: () => writer.write(errors?.map(mask).map(formatted)),
    data: () => writer.write(data, below, slot),
    *items() {
      if (!items) return writer.add("null");
      // The executor streams one item at a time.
      writer.add("[");
      yield* writer.write(items[0], below, slot);
      writer.add("]");
    },
  });
  if (items !== undefined) parent?.window?.noteSent(writer.bytes - start);
}

function* writeObject(
  object: object,
  writer: JsonWriter,
  special: Record<string, () => Generator<Buffer>>,
): Generator<Buffer> {
  let lead = "{";
  for (const [key, value] of Object.entries(object)) {
    if (value === undefined) continue;
    writer.add(`${lead}"${key}":`);
    yield* special[key]?.() ?? writer.write(value);
    lead = ",";
  }
  writer.add("}");
}

/** Without Yoga's notes to itself. */
function formatted(error: GraphQLError): GraphQLFormattedError {
  const { http, unexpected, ...extensions } = error.extensions;
  return { ...error.toJSON(), extensions };
}
