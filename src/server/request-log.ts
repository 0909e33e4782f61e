import { isAsyncIterable, type Plugin } from "graphql-yoga";
import type { Logger } from "../model/logger.ts";
import type { Metrics } from "./metrics.ts";

/** Only these are logged of a URL: the rest of it may hold a signed token, a query or a password. */
const ROUTES = new Set(["graphql", "files", "health", "ready", "metrics"]);
const PROBES = new Set(["health", "ready", "metrics"]);
/** As nginx logs it. */
const CALLER_LEFT = 499;

interface Entry {
  route: string;
  startedAt: number;
  /** Not the messages, which may quote a document or a variable. */
  codes?: string[];
}

export function useRequestLog(basePath: string, logger: Logger, metrics: Metrics): Plugin {
  const entries = new WeakMap<Request, Entry>();
  return {
    onRequest({ request, url }) {
      const [, segment] = url.pathname.slice(basePath.length).split("/");
      entries.set(request, { route: ROUTES.has(segment) ? segment : "other", startedAt: performance.now() });
    },
    onResultProcess({ request, result }) {
      const entry = entries.get(request);
      if (!entry || request.signal.aborted || isAsyncIterable(result) || Array.isArray(result) || !result.errors)
        return;
      entry.codes = [...new Set(result.errors.map(({ extensions }) => String(extensions.code)))];
      for (const code of entry.codes) metrics.errors.inc({ code });
    },
    onResponse({ request, response }) {
      const entry = entries.get(request);
      if (!entry || PROBES.has(entry.route)) return;
      const { route, startedAt, codes } = entry;
      const status = request.signal.aborted ? CALLER_LEFT : response.status;
      const ms = performance.now() - startedAt;
      metrics.requests.observe({ route, status }, ms / 1000);
      logger.info({ method: request.method, route, status, ms: Math.round(ms), codes }, "Request");
    },
  };
}
