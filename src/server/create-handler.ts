import { useDeferStream } from "@graphql-yoga/plugin-defer-stream";
import type { DocumentNode } from "graphql";
import { createYoga, type YogaServerInstance } from "graphql-yoga";
import { LRUCache } from "lru-cache";
import type { Services } from "../documents/services.ts";
import { Session } from "../documents/session.ts";
import type { Context } from "../graphql/context.ts";
import { schema } from "../graphql/schema.ts";
import type { Jobs } from "../jobs/jobs.ts";
import { useAnswers } from "./answer/use-answers.ts";
import { useBodyLimit } from "./guards/body-limit.ts";
import { corsPolicy } from "./guards/cors.ts";
import { csrfGuard } from "./guards/csrf.ts";
import { hostGuard } from "./guards/host.ts";
import { useQueryLimits } from "./guards/query-limits.ts";
import { tokenGuard } from "./guards/token.ts";
import { errorMask } from "./mask-error.ts";
import { Metrics } from "./metrics.ts";
import type { HttpOptions } from "./options.ts";
import { useOmissions } from "./report-omissions.ts";
import { useRequestLog } from "./request-log.ts";
import { Room } from "./room.ts";
import { useRoutes } from "./route.ts";
import { filesRoute } from "./routes/files.ts";
import { graphiqlRoute } from "./routes/graphiql.ts";
import { mcpRoute } from "./routes/mcp.ts";
import { metricsRoute, readyRoute } from "./routes/operator.ts";
import { viewerRoute } from "./routes/viewer.ts";
import { useSessionEnd } from "./session-end.ts";

/** A query may hold a whole document as base64, so parsed queries are kept by size and not by count. */
const QUERY_CACHE = { maxSize: 256 * 1024, sizeCalculation: (_: unknown, query: string): number => query.length + 1 };

export function createHandler(
  services: Services,
  jobs: Jobs,
  options: HttpOptions,
): YogaServerInstance<object, Context> {
  const { limits, logger } = services;
  const basePath = options.basePath?.replace(/\/+$/, "") ?? "";
  const metrics = new Metrics(services);
  const maskError = errorMask(logger);
  const unsent = new Room(limits, "maxUnsentBytes");
  return createYoga<object, Context>({
    schema,
    context: ({ request }) => ({
      session: new Session(services, request.signal),
      jobs,
      publicUrl: options.publicUrl ?? new URL(request.url).origin + basePath,
    }),
    graphqlEndpoint: `${basePath}/graphql`,
    healthCheckEndpoint: `${basePath}/health`,
    cors: corsPolicy(options.corsOrigins ?? []),
    maskedErrors: { maskError },
    parserAndValidationCache: {
      documentCache: new LRUCache<string, DocumentNode>(QUERY_CACHE),
      errorCache: new LRUCache<string, Error>(QUERY_CACHE),
    },
    maxRequestBodySize: false,
    graphiql: false,
    landingPage: false,
    logging: false,
    plugins: [
      useRequestLog(basePath, logger, metrics),
      // What comes before the token's guard is open to all: probes, signed URLs and static pages.
      useRoutes(basePath, [
        readyRoute(services),
        hostGuard(options),
        filesRoute(services, unsent),
        graphiqlRoute(),
        viewerRoute,
        tokenGuard(options.token),
        metricsRoute(metrics),
        mcpRoute(services),
        csrfGuard,
      ]),
      useBodyLimit(limits),
      useQueryLimits(limits),
      useDeferStream(),
      useOmissions(),
      useAnswers(unsent, maskError),
      useSessionEnd(),
    ],
  });
}
