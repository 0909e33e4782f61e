import type { FetchAPI, Plugin } from "graphql-yoga";
import { type Problem, type ProblemCode, QuireError } from "../model/problem.ts";

export interface Call {
  request: Request;
  /** Below the base path. */
  path: string;
  url: URL;
  fetchAPI: FetchAPI;
  serverContext: object;
}

/** Answers a call, refuses it with a QuireError, or leaves it to the next route and at last to GraphQL. */
export type Route = (call: Call) => Response | Promise<Response> | undefined;

const STATUSES: Partial<Record<ProblemCode, number>> = {
  BAD_INPUT: 400,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  FETCH_FAILED: 502,
  BUSY: 503,
  TIMEOUT: 504,
};
const UNPROCESSABLE = 422;

export function useRoutes(basePath: string, routes: Route[]): Plugin {
  return {
    async onRequest({ request, url, fetchAPI, serverContext, endResponse }) {
      const call = { request, url, fetchAPI, serverContext, path: url.pathname.slice(basePath.length) };
      try {
        for (const route of routes) {
          const response = route(call);
          if (response) return endResponse(await response);
        }
      } catch (error) {
        if (request.signal.aborted) return endResponse(new fetchAPI.Response(null));
        if (!(error instanceof QuireError)) throw error;
        endResponse(refusal(fetchAPI, error));
      }
    },
  };
}

/** In the shape of a GraphQL response, so that clients read every failure one way. */
export function refusal(
  { Response }: FetchAPI,
  { code, message }: Problem,
  status: number = STATUSES[code] ?? UNPROCESSABLE,
  headers: Record<string, string> = {},
): Response {
  return new Response(JSON.stringify({ errors: [{ message, extensions: { code } }] }), {
    status,
    headers: { "content-type": "application/json; charset=utf-8", "cache-control": "no-store", ...headers },
  });
}
