import type { RequestListener } from "node:http";
import type { GraphQLSchema } from "graphql";
import { createServices } from "../documents/create-services.ts";
import type { Services } from "../documents/services.ts";
import { Session } from "../documents/session.ts";
import { discardExpired } from "../documents/stored-documents.ts";
import type { Context } from "../graphql/context.ts";
import { schema } from "../graphql/schema.ts";
import { Jobs } from "../jobs/jobs.ts";
import { type QueueOptions, queueOpener } from "../jobs/open-queue.ts";
import type { Counters } from "../model/counters.ts";
import { jobLines } from "./answer/job-lines.ts";
import { createHandler } from "./create-handler.ts";
import { startHousekeeping } from "./housekeeping.ts";
import type { HttpOptions, QuireOptions } from "./options.ts";

export interface Quire {
  /** To run in another GraphQL server, with `context()` for each request. */
  schema: GraphQLSchema;
  /** Aborting `signal` stops the request's work. */
  context(signal?: AbortSignal): Context;
  /** Serves `/graphql`, the signed URLs, the viewer and the operator's routes. */
  fetch(request: Request): Promise<Response>;
  /** The same, for `node:http` and Express. */
  listener: RequestListener;
  /** Work done so far. */
  counters: Readonly<Counters>;
  /** Ends the workers. Unfinished jobs are resumed at the next start. */
  close(): Promise<void>;
}

export async function createQuire(options: QuireOptions = {}): Promise<Quire> {
  const { jobs, ...quire } = await quireOn(await createServices(options), options);
  return quire;
}

export async function quireOn(
  services: Services,
  options: HttpOptions & QueueOptions,
): Promise<Quire & { jobs: Jobs }> {
  const jobs = new Jobs(services, jobLines(services.logger), await queueOpener(services, options));
  const publicUrl = options.publicUrl?.replace(/\/+$/, "");
  const handler = createHandler(services, jobs, { ...options, publicUrl });
  const stopHousekeeping = startHousekeeping([() => jobs.tidy(), () => discardExpired(services)], services.logger);
  return {
    schema,
    jobs,
    context: (signal) => ({ session: new Session(services, signal), publicUrl, jobs }),
    async fetch(request) {
      // Yoga's Response is a look-alike, which frameworks that test for the real class reject.
      const { body, status, headers } = await handler.fetch(request);
      return new Response(status === 204 ? null : body, { status, headers: [...headers] });
    },
    listener: handler,
    counters: services.pool.counters,
    async close() {
      stopHousekeeping();
      await jobs.close();
      await services.pool.close();
    },
  };
}
