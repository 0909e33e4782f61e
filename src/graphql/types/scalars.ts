import { builder } from "../builder.ts";

export const FileScalar = builder.scalarType("File", {
  description: "A file of a GraphQL multipart request.",
  serialize: (value) => value,
  parseValue: (value) => value as File,
});

export const DateTimeScalar = builder.scalarType("DateTime", {
  description: "RFC 3339, UTC.",
  serialize: (value) => value,
  parseValue: String,
});

export const JsonScalar = builder.scalarType("JSON", {
  description: "Any JSON value.",
  serialize: (value) => value,
  parseValue: (value) => value,
});
