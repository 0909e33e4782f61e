import {
  type ASTVisitor,
  GraphQLError,
  type GraphQLSchema,
  getOperationAST,
  getVariableValues,
  specifiedRules,
  type ValidationContext,
  validate,
} from "graphql";
import type { Limits } from "../model/limits.ts";
import { messageOf, type ProblemCode, QuireError } from "../model/problem.ts";
import { parseWithin } from "./parse-within.ts";

const JOB_FIELDS = ["job", "startJob", "deleteJob"];

/** Throws unless the operation could run on a document, so that no job is accepted that would fail on each. */
export function checkJobOperation(schema: GraphQLSchema, limits: Limits, text: string, variables: unknown): void {
  if (typeof variables !== "object" || Array.isArray(variables)) throw refusal("`variables` must be an object.");
  if ("source" in (variables as object)) throw refusal("The job gives `$source`, so `variables` must not.");
  try {
    const document = parseWithin(text, limits);
    const [invalid] = validate(schema, document, [...specifiedRules, noJobsInJobs]);
    if (invalid) throw invalid;
    const operation = getOperationAST(document);
    if (!operation) throw new Error("Give exactly one query or mutation.");
    const definitions = operation.variableDefinitions ?? [];
    if (!definitions.some(({ variable }) => variable.name.value === "source")) {
      throw new Error("It must take each document as `$source: Source!`.");
    }
    const { errors } = getVariableValues(schema, definitions, { ...variables, source: { path: "" } });
    if (errors) throw errors[0];
  } catch (error) {
    const code = (error as GraphQLError).extensions?.code as ProblemCode | undefined;
    throw refusal(`The job's operation is refused. ${messageOf(error)}`, code);
  }
}

function noJobsInJobs(context: ValidationContext): ASTVisitor {
  return {
    Field({ name }) {
      if (JOB_FIELDS.includes(name.value)) context.reportError(new GraphQLError(`A job cannot use \`${name.value}\`.`));
    },
  };
}

function refusal(message: string, code: ProblemCode = "BAD_INPUT"): QuireError {
  return new QuireError(code, message);
}
