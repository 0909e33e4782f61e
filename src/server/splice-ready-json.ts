import { BREAK, type DocumentNode, visit } from "graphql";
import { isAsyncIterable, type Plugin } from "graphql-yoga";
import type { Context } from "../graphql/context.ts";
import { ReadyJson } from "../graphql/ready-json.ts";

const ACCEPTS_JSON = /json|\*\/\*/;

/** Lets words and images bypass the executor wherever the answer is one JSON body. ReadyJson says why. */
export function useReadyJson(): Plugin<Context> {
  const byRequest = new WeakMap<Request, ReadyJson>();
  return {
    onExecute({ args: { contextValue, document }, extendContext }) {
      const { request } = contextValue;
      if (!ACCEPTS_JSON.test(request.headers.get("accept") ?? "*/*") || isIncremental(document)) return undefined;
      const readyJson = new ReadyJson();
      extendContext({ readyJson });
      return {
        onExecuteDone({ result }) {
          if (readyJson.isEmpty || isAsyncIterable(result)) return;
          readyJson.mark(result.data);
          byRequest.set(request, readyJson);
        },
      };
    },
    async onResponse({ request, response, setResponse, fetchAPI }) {
      const readyJson = byRequest.get(request);
      if (!readyJson) return;
      const body = readyJson.splice(await response.text());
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
