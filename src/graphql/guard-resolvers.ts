import {
  defaultFieldResolver,
  GraphQLError,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isIntrospectionType,
  isObjectType,
} from "graphql";
import { QuireError } from "../model/problem.ts";
import type { Context } from "./context.ts";

type Resolver = GraphQLFieldResolver<unknown, Context>;

/** What a field of a list's item is counted as before its value is known. */
const BYTES_PER_FIELD = 24;

/** Makes every field count towards the response's size, and report a QuireError with its code. */
export function guardResolvers(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields())) field.resolve = guarded(field.resolve ?? defaultFieldResolver);
  }
  return schema;
}

/** Gives a field's value as JSON, if the transport can take that. The resolver must then return an empty value. */
export function answerWithJson(context: Context, info: GraphQLResolveInfo, write: () => Uint8Array): boolean {
  if (!context.readyJson) return false;
  // Once the response is too large, nothing further is written.
  spendResponseBytes(context, 0);
  const json = write();
  spendResponseBytes(context, json.length);
  context.readyJson.add(info, json);
  return true;
}

function spendResponseBytes({ session }: Context, bytes: number): void {
  session.budget.spend("maxResponseBytes", bytes, "The response's size");
}

export function toGraphQLError({ code, message }: QuireError, status?: number): GraphQLError {
  return new GraphQLError(message, { extensions: status ? { code, http: { status } } : { code } });
}

function guarded(resolve: Resolver): Resolver {
  return (parent, args, context, info) => {
    try {
      const value = resolve(parent, args, context, info);
      if (!(value instanceof Promise)) return metered(value, context, info);
      return value.then((resolved) => metered(resolved, context, info)).catch(rethrowCoded);
    } catch (error) {
      return rethrowCoded(error);
    }
  };
}

function metered(value: unknown, context: Context, info: GraphQLResolveInfo): unknown {
  if (typeof value === "string") spendResponseBytes(context, value.length);
  else if (Array.isArray(value)) spendResponseBytes(context, listBytes(value, info));
  return value;
}

function listBytes(list: unknown[], info: GraphQLResolveInfo): number {
  const { selectionSet } = info.fieldNodes[0];
  if (selectionSet) return list.length * selectionSet.selections.length * BYTES_PER_FIELD;
  return list.flat().reduce((bytes: number, text) => bytes + String(text).length + '"",'.length, 0);
}

function rethrowCoded(error: unknown): never {
  throw error instanceof QuireError ? toGraphQLError(error) : error;
}
