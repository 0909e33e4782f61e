import {
  type ASTVisitor,
  execute,
  GraphQLError,
  type GraphQLSchema,
  getOperationAST,
  getVariableValues,
  parse,
  specifiedRules,
  type ValidationContext,
  validate,
} from "graphql";
import { withOmissions } from "../documents/omissions.ts";
import type { Prepare } from "../jobs/job.ts";
import type { Limits } from "../model/limits.ts";
import type { Logger } from "../model/logger.ts";
import { messageOf, type ProblemCode, QuireError } from "../model/problem.ts";
import type { Context } from "./context.ts";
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

export function jobOperations(schema: GraphQLSchema, logger: Logger): Prepare {
  /** As in a response, a fault of ours is hidden and logged. */
  function masked(error: GraphQLError): GraphQLError {
    if (error.extensions.code) return error;
    const { path, originalError } = error;
    if (originalError?.name !== "AbortError") logger.error({ stack: originalError?.stack }, "A job's document failed");
    return new GraphQLError("Unexpected error.", { path, extensions: { code: "INTERNAL_SERVER_ERROR" } });
  }
  return ({ operation, variables, publicUrl }) => {
    const document = parse(operation);
    return async (session, source) => {
      const contextValue: Context = { session, publicUrl };
      const result = await execute({ schema, document, contextValue, variableValues: { ...variables, source } });
      return { ...withOmissions(result, session), errors: result.errors?.map(masked) };
    };
  };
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
