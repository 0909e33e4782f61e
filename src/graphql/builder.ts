import SchemaBuilder from "@pothos/core";
import type { Context } from "./context.ts";
import { GUARD_PLUGIN } from "./guard-resolvers.ts";

export const builder = new SchemaBuilder<{
  Context: Context;
  DefaultFieldNullability: false;
  Scalars: {
    ID: { Input: string; Output: string };
    File: { Input: File; Output: never };
    JSON: { Input: unknown; Output: unknown };
    DateTime: { Input: string; Output: string };
  };
}>({ defaultFieldNullability: false, plugins: [GUARD_PLUGIN] });
