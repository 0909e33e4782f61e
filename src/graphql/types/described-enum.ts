import type { EnumRef } from "@pothos/core";
import { builder } from "../builder.ts";

type Types = typeof builder.$inferSchemaTypes;

/** An enum of a model's string union, which the compiler makes sure is whole and described. */
export function describedEnum<Value extends string>(
  name: string,
  description: string,
  descriptions: Record<Value, string>,
): EnumRef<Types, Value> {
  const values = Object.entries<string>(descriptions).map(([value, about]) => [value, { value, description: about }]);
  return builder.enumType(name, { description, values: Object.fromEntries(values) }) as EnumRef<Types, Value>;
}
