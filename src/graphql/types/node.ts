import { DocumentHandle } from "../../documents/document-handle.ts";
import { openNode } from "../../documents/ids.ts";
import { PageHandle } from "../../documents/page-handle.ts";
import { isJobId } from "../../jobs/job-store.ts";
import { builder } from "../builder.ts";
import { jobsOf } from "../context.ts";

export const NodeInterface = builder.interfaceRef<object>("Node").implement({
  description: "What a client's cache can keep by its id, and fetch again with `node`.",
  fields: (t) => ({ id: t.id({ description: "Holds no password, and gives no access that a `path` would not." }) }),
  resolveType: (node) => (node instanceof DocumentHandle ? "Document" : node instanceof PageHandle ? "Page" : "Job"),
});

builder.queryField("node", (t) =>
  t.field({
    type: NodeInterface,
    nullable: true,
    description: "A document, a page or a job, by its id.",
    args: {
      id: t.arg.id({
        required: true,
        description: "Of a stored or served document, a member of one, a page or a job.",
      }),
      password: t.arg.string({ description: "Opens a locked PDF." }),
    },
    resolve: (_, { id, password }, context) =>
      isJobId(id) ? jobsOf(context).get(id) : openNode(context.session, id, password),
  }),
);
