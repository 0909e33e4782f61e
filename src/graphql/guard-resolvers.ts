import SchemaBuilder, { BasePlugin, type SchemaTypes } from "@pothos/core";
import { GraphQLError, type GraphQLFieldResolver, type GraphQLResolveInfo } from "graphql";
import { QuireError } from "../model/problem.ts";
import type { Context } from "./context.ts";
import { selectedFields } from "./selection.ts";

type Resolver<Given = Context> = GraphQLFieldResolver<unknown, Given, object>;

/** What a field of a list's item is counted as before its value is known. */
const BYTES_PER_FIELD = 24;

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
  if (info.fieldNodes[0].selectionSet) return list.length * selectedFields(info).length * BYTES_PER_FIELD;
  return list.flat().reduce((bytes: number, text) => bytes + String(text).length + '"",'.length, 0);
}

function rethrowCoded(error: unknown): never {
  throw error instanceof QuireError ? toGraphQLError(error) : error;
}
