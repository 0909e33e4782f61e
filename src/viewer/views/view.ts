import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
import type { Route } from "../route.ts";

/** The variables that name the open document. */
export interface Target {
  source: NonNullable<Route["source"]>;
  password?: string;
}

export interface ViewContext {
  /** Runs an operation on the open document and shows it in the query panel. Closing the document cancels a query. */
  run<Result, Variables>(
    operation: DocumentTypeDecoration<Result, Variables>,
    variables: NoInfer<Omit<Variables, keyof Target>>,
    signal?: AbortSignal,
  ): Promise<Result>;
  name: string;
}

export type View = (context: ViewContext) => Promise<Node>;
