import { DocumentHandle } from "../../documents/document-handle.ts";
import { openNode } from "../../documents/ids.ts";
import { builder } from "../builder.ts";

export const NodeInterface = builder.interfaceRef<object>("Node").implement({
  description: "What a client's cache can keep by its id, and fetch again with `node`.",
  fields: (t) => ({ id: t.id({ description: "Holds no password, and gives no access that a `path` would not." }) }),
  resolveType: (node) => (node instanceof DocumentHandle ? "Document" : "Page"),
});

builder.queryField("node", (t) =>
  t.field({
    type: NodeInterface,
    nullable: true,
    description: "A document or a page, by its id.",
    args: {
      id: t.arg.id({ required: true, description: "Of a stored or served document, a member of one, or a page." }),
      password: t.arg.string({ description: "Opens a locked PDF." }),
    },
    resolve: (_, { id, password }, { session }) => openNode(session, id, password),
  }),
);
