import { writeFileSync } from "node:fs";
import { parse, print, printSchema, visit } from "graphql";
import { schema } from "../src/graphql/schema.ts";

const text = printSchema(schema);
writeFileSync("schema/schema.graphql", `${text}\n`);

// Relay's compiler refuses `@refetchable` unless `node` takes nothing but the id.
const forRelay = visit(parse(text), {
  FieldDefinition: (field) =>
    field.name.value === "node"
      ? { ...field, arguments: field.arguments?.filter(({ name }) => name.value === "id") }
      : undefined,
});
writeFileSync("schema/generated/relay.graphql", `${print(forRelay)}\n`);
