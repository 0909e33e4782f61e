import SchemaBuilder, { BasePlugin, type SchemaTypes } from "@pothos/core";
import { GraphQLError, type GraphQLFieldResolver, type GraphQLResolveInfo } from "graphql";
import { QuireError } from "../model/problem.ts";
import type { Context } from "./context.ts";
import { countFields, selectedFields } from "./selection.ts";

type Resolver<Given = Context> = GraphQLFieldResolver<unknown, Given, object>;

/** What a field of a list's item is counted as before its value is known. */
const BYTES_PER_FIELD = 24;
/** The executor's objects take about this much more room than their JSON. */
const MEMORY_PER_LIST_BYTE = 3;

declare global {
  namespace PothosSchemaTypes {
    interface Plugins<Types extends SchemaTypes> {
      quireGuard: GuardPlugin<Types>;
    }
  }
}

/** Makes every field count towards the response's size, and report a QuireError with its code. */
class GuardPlugin<Types extends SchemaTypes> extends BasePlugin<Types> {
  override wrapResolve(resolve: Resolver<Types["Context"]>): Resolver<Types["Context"]> {
    return guarded(resolve as Resolver) as Resolver<Types["Context"]>;
  }
}

export const GUARD_PLUGIN = "quireGuard";
SchemaBuilder.registerPlugin(GUARD_PLUGIN, GuardPlugin);

/**
 * Gives a field's value as JSON, if the transport can take that. The resolver must then return an empty value.
 * A book has half a million words: making an object of each and running five resolvers on it takes longer than
 * extracting the book. And an image's base64 would be searched in vain for characters to escape.
 */
export function answerWithJson(context: Context, info: GraphQLResolveInfo, write: () => Uint8Array): boolean {
  const slot = context.delivery?.slotForJson(info);
  if (!slot) return false;
  // Once the response is too large, nothing further is written.
  context.session.signal.throwIfAborted();
  const json = write();
  spend(context, json.length);
  slot.json = json;
  return true;
}

/** Whether `answerWithJson` will succeed, for a resolver that must ask a worker for one form or the other. */
export function takesJson({ delivery }: Context, info: GraphQLResolveInfo): boolean {
  return delivery?.slotForJson(info) !== undefined;
}

export function toGraphQLError({ code, message }: QuireError, status?: number): GraphQLError {
  return new GraphQLError(message, { extensions: status ? { code, http: { status } } : { code } });
}

function guarded(resolve: Resolver): Resolver {
  return (parent, args, context, info) => {
    try {
      const value = resolve(parent, args, context, info);
      if (!(value instanceof Promise)) return metered(value, context, info);
      return value.then((resolved) => metered(resolved, context, info)).catch((error) => fail(error, context));
    } catch (error) {
      return fail(error, context);
    }
  };
}

function metered(value: unknown, context: Context, info: GraphQLResolveInfo): unknown {
  if (typeof value === "string") spend(context, value.length);
  if (!Array.isArray(value)) return value;
  const hasFields = info.fieldNodes[0].selectionSet !== undefined;
  const bytes = hasFields ? value.length * countFields(selectedFields(info)) * BYTES_PER_FIELD : scalarBytes(value);
  spend(context, bytes, bytes * MEMORY_PER_LIST_BYTE);
  return context.delivery?.paced(value, bytes / BYTES_PER_FIELD, info, (error) => fail(error, context)) ?? value;
}

function scalarBytes(value: unknown): number {
  if (!Array.isArray(value)) return String(value).length + '"",'.length;
  return value.reduce((bytes: number, item) => bytes + scalarBytes(item), 0);
}

function spend({ session, delivery }: Context, bytes: number, memory: number = bytes): void {
  try {
    session.budget.spend("maxResponseBytes", bytes, "The response's size");
    delivery?.reserve(memory);
  } catch (error) {
    // Whatever else was read for this request could not be sent.
    session.end(error);
    throw error;
  }
}

function fail(error: unknown, { delivery }: Context): Promise<never> {
  const rethrow = (): never => {
    throw error instanceof QuireError ? toGraphQLError(error) : error;
  };
  return delivery?.pace.afterLists().then(rethrow) ?? rethrow();
}
