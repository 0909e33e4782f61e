import { BUILT_IN_FORMATS } from "../../formats/registry.ts";
import { builder } from "../builder.ts";

const FormatType = builder.objectRef<{ extension: string; filter: string | null }>("Format").implement({
  description: "A file type that this server reads.",
  fields: (t) => ({
    extension: t.exposeString("extension", { description: "In lower case, without the dot." }),
    filter: t.exposeString("filter", {
      nullable: true,
      description: "The file filter's folder name; null when built in.",
    }),
  }),
});

builder.queryField("formats", (t) =>
  t.field({
    type: [FormatType],
    description: "The file types this server reads, built in or through a file filter.",
    resolve(_, __, { session }) {
      const filters = new Map(session.services.filters.map(({ type, name }) => [type, name]));
      const extensions = new Set([...BUILT_IN_FORMATS.flatMap(({ types }) => Object.keys(types)), ...filters.keys()]);
      return [...extensions].sort().map((extension) => ({ extension, filter: filters.get(extension) ?? null }));
    },
  }),
);
