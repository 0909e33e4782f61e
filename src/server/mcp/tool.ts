import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
import { z } from "zod";
import { QuireError } from "../../model/problem.ts";

/** Runs one of schema/operations/mcp. Rejects with its first error. */
export type Ask = <Data, Variables>(
  operation: DocumentTypeDecoration<Data, Variables>,
  variables: Variables,
) => Promise<Data>;

export type Answer = string | { base64: string; mediaType: string };

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  description: string;
  input: Input;
  run(input: z.output<Input>, ask: Ask): Promise<Answer>;
}

export function defineTool<Input extends z.ZodObject>(tool: Tool<Input>): Tool {
  return tool;
}

export const DOCUMENT = {
  path: z.string().optional().describe("A file's path in the folder."),
  id: z.string().optional().describe("In place of `path`: the id of an archive's member or a mail's attachment."),
  password: z.string().optional().describe("For a locked PDF."),
};

export const OFFSET = z.int().min(0).default(0).describe("Where to go on, as an earlier answer said.");

interface Named {
  path?: string;
  id?: string;
  password?: string;
}

/** The variables that open a document. */
export function opening({ path, id, password }: Named): {
  source: { path: string } | { id: string };
  password?: string;
} {
  if (id !== undefined && path === undefined) return { source: { id }, password };
  if (path !== undefined && id === undefined) return { source: { path }, password };
  throw new QuireError("BAD_INPUT", "Give either `path` or `id`.");
}
