import { BREAK, type DocumentNode, visit } from "graphql";
import { isAsyncIterable, type Plugin } from "graphql-yoga";
import type { Context } from "../graphql/context.ts";
import { WordLists } from "../graphql/word-lists.ts";

const ACCEPTS_JSON = /json|\*\/\*/;

/** Lets `Page.words` bypass the executor wherever the answer is one JSON body. WordLists says why. */
export function useWordLists(): Plugin<Context> {
  const byRequest = new WeakMap<Request, WordLists>();
  return {
    onExecute({ args: { contextValue, document }, extendContext }) {
      const { request } = contextValue;
      if (!ACCEPTS_JSON.test(request.headers.get("accept") ?? "*/*") || isIncremental(document)) return undefined;
      const wordLists = new WordLists();
      extendContext({ wordLists });
      return {
        onExecuteDone({ result }) {
          if (wordLists.isEmpty || isAsyncIterable(result)) return;
          wordLists.mark(result.data);
          byRequest.set(request, wordLists);
        },
      };
    },
    async onResponse({ request, response, setResponse, fetchAPI }) {
      const wordLists = byRequest.get(request);
      if (!wordLists) return;
      const body = wordLists.splice(await response.text());
      response.headers.set("content-length", String(body.length));
      setResponse(new fetchAPI.Response(body, response));
    },
  };
}

const incrementalDocuments = new WeakMap<DocumentNode, boolean>();

function isIncremental(document: DocumentNode): boolean {
  if (!incrementalDocuments.has(document)) {
    incrementalDocuments.set(document, false);
    visit(document, {
      Directive({ name }) {
        if (name.value !== "defer" && name.value !== "stream") return undefined;
        incrementalDocuments.set(document, true);
        return BREAK;
      },
    });
  }
  return incrementalDocuments.get(document) === true;
}
