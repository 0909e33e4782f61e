import { DocumentHandle } from "../../documents/document-handle.ts";
import type { Job, JobState } from "../../jobs/job.ts";
import { idFrom } from "../../jobs/job-store.ts";
import { builder } from "../builder.ts";
import { jobsOf } from "../context.ts";
import { checkJobOperation } from "../job-operation.ts";
import { describedEnum } from "./described-enum.ts";
import { DocumentType } from "./document.ts";
import { NodeInterface } from "./node.ts";
import { ProblemType } from "./problem.ts";
import { DateTimeScalar, JsonScalar } from "./scalars.ts";
import { SourceInput } from "./source.ts";

const JOB_ID = { required: true, description: "As `startJob` gave it." } as const;

const JobStateEnum = describedEnum<JobState>("JobState", "Where a job stands.", {
  QUEUED: "It waits for its turn.",
  RUNNING: "Its documents are being read.",
  DONE: "Every document has its line in `result`, the failed ones too.",
  FAILED: "The job itself could not go on. See `problem`.",
});

const JobType = builder.objectRef<Job>("Job").implement({
  interfaces: [NodeInterface],
  description: "An operation that runs in the background, once for each of many documents.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "Whoever has it can read the result, and delete the job." }),
    state: t.expose("state", { type: JobStateEnum, description: "Where it stands." }),
    documentCount: t.exposeInt("documentCount", { description: "Fixed when it starts." }),
    documentsDone: t.exposeInt("documentsDone", { description: "Those that have their answer." }),
    documentsFailed: t.exposeInt("documentsFailed", { description: "Those of the done whose answer has errors." }),
    pagesDone: t.exposeInt("pagesDone", {
      description: "Pages whose content has been read, in unfinished documents too.",
    }),
    result: t.field({
      type: DocumentType,
      nullable: true,
      description: "Once DONE: JSON Lines, with `{ source, data, errors }` for each document, in order.",
      resolve: async ({ id, state }, _, { session }) =>
        state === "DONE" ? new DocumentHandle(session, await session.open({ id: idFrom(id, "result") })) : null,
    }),
    problem: t.expose("problem", { type: ProblemType, nullable: true, description: "Why it FAILED." }),
    expiresAt: t.expose("expiresAt", {
      type: DateTimeScalar,
      nullable: true,
      description: "When it will be deleted with its result. Null until it has ended.",
    }),
  }),
});

builder.queryField("job", (t) =>
  t.field({
    type: JobType,
    nullable: true,
    description: "A job as it stands now.",
    args: { id: t.arg.id(JOB_ID) },
    resolve: (_, { id }, context) => jobsOf(context).get(id),
  }),
);

builder.mutationFields((t) => ({
  startJob: t.field({
    type: JobType,
    nullable: true,
    description:
      "Runs `operation` in the background, once for each of `sources` or each file of `glob`, which it takes as `$source`.",
    args: {
      operation: t.arg.string({ required: true, description: "The text of one query or mutation." }),
      variables: t.arg({ type: JsonScalar, description: "Its other variables. They are stored encrypted." }),
      sources: t.arg({ type: [SourceInput], description: "The documents, in the order of the result." }),
      glob: t.arg.string({ description: "Files of the served folder, such as `**/*.pdf`, in path order." }),
    },
    resolve(_, { operation, variables: given, ...selection }, context, { schema }) {
      const { session, publicUrl } = context;
      // As they will come back from the store.
      const variables = JSON.parse(JSON.stringify(given ?? {}));
      checkJobOperation(schema, session.services.limits, operation, variables);
      return jobsOf(context).start(session, { operation, variables, publicUrl }, selection);
    },
  }),
  deleteJob: t.boolean({
    nullable: true,
    description: "Stops a job, and deletes it with its result. False when there was none.",
    args: { id: t.arg.id(JOB_ID) },
    resolve: (_, { id }, context) => jobsOf(context).delete(id),
  }),
}));

builder.subscriptionField("job", (t) =>
  t.field({
    type: JobType,
    description: "The job each time that it advances, until it ends.",
    args: { id: t.arg.id(JOB_ID) },
    subscribe: (_, { id }, context) => jobsOf(context).watch(id, context.session.signal),
    resolve(event) {
      if (event instanceof Error) throw event;
      return event;
    },
  }),
);
