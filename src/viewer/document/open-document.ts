import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ViewerSummaryQuery } from "../../../schema/generated/viewer.ts";
import type { Answer } from "../api/answers.ts";
import type { Source } from "../state/route.ts";

export type Summary = NonNullable<ViewerSummaryQuery["document"]>;

export interface OpenDocument extends Summary {
  name: string;
  /** The variables that open it. */
  target: { source: Source; password?: string };
  /** The summary's own answer, which says why a part of it is missing. */
  answer: Answer<ViewerSummaryQuery>;
}

export const DocumentContext: Context<OpenDocument> = createContext({} as OpenDocument);

export function useDocument(): OpenDocument {
  return useContext(DocumentContext);
}

/** By the document's link. In memory only, so that going Back asks nothing and nothing is written down. */
export const passwords: Map<string, string> = new Map();
