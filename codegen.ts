import type { CodegenConfig } from "@graphql-codegen/cli";

const plugins = ["typescript-operations", "typed-document-node"];
const types = {
  enumsAsTypes: true,
  useTypeImports: true,
  strictScalars: true,
  scalars: { File: "File", DateTime: "string", JSON: "unknown" },
};

const config: CodegenConfig = {
  schema: "schema/schema.graphql",
  generates: {
    "schema/generated/client.ts": {
      documents: ["schema/operations/*.graphql", "schema/operations/mcp/*.graphql"],
      plugins,
      config: { ...types, documentMode: "string" },
    },
    "schema/generated/viewer.ts": { documents: "schema/operations/viewer/*.graphql", plugins, config: types },
  },
};

export default config;
