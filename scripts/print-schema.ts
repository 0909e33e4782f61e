import { writeFileSync } from "node:fs";
import { printSchema } from "graphql";
import { schema } from "../src/graphql/schema.ts";

writeFileSync("schema/schema.graphql", `${printSchema(schema)}\n`);
