import { lookup } from "node:dns/promises";
import { once } from "node:events";
import pino from "pino";
import { createServices } from "../documents/create-services.ts";
import { timerDelay } from "../model/timer-delay.ts";
import { listen } from "../server/listen.ts";
import { exitOnSignals } from "./exit-on-signals.ts";
import { type ServiceFlags, serviceOptions } from "./service-flags.ts";

const LOOPBACK = /^(127\.|::1$|::ffff:127\.)/;

export interface ServeFlags extends ServiceFlags {
  port: number;
  host: string;
  token?: string;
  allowUnauthenticated?: boolean;
  corsOrigin?: string[];
  serverName?: string[];
  queue?: string;
  logLevel: string;
  drainSeconds: number;
}

export async function serve(folder: string | undefined, flags: ServeFlags): Promise<void> {
  const { token, publicUrl, queue, store } = flags;
  if (token === "" || flags.host === "") throw new Error("--token and --host cannot be empty.");
  const { address } = await lookup(flags.host);
  const isLocal = LOOPBACK.test(address);
  if (!isLocal && !token && !flags.allowUnauthenticated) {
    throw new Error(`Anyone who reaches ${flags.host} could use the server. Give --token, or --allow-unauthenticated.`);
  }

  const logger = pino({ level: flags.logLevel, formatters: { level: (level) => ({ level }) } }, pino.destination(2));
  // When an error completes an answer early, the executor abandons promises that may reject later.
  process.on("unhandledRejection", (error: Error) => logger.debug({ name: error.name }, "Abandoned work failed"));
  const services = await createServices({ ...serviceOptions(flags), folder, logger });
  services.pool.warmUp("pdf");
  const { quireOn } = await import("../server/create-quire.ts");
  // A rebinding page has no token, so a server that asks for one can answer to any name that it is deployed under.
  const serverNames = flags.serverName ?? (token && !isLocal ? ["*"] : [flags.host]);
  const quire = await quireOn(services, { token, publicUrl, queue, store, serverNames, corsOrigins: flags.corsOrigin });

  try {
    const stopped = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
    const server = await listen(quire.listener, address, flags.port);
    console.log(`GraphQL and GraphiQL: ${server.origin}/graphql\nViewer: ${server.origin}/`);
    await stopped;
    exitOnSignals(["SIGINT"]);
    logger.info({}, "Draining");
    await Promise.all([quire.jobs.close(), server.drain(timerDelay(flags.drainSeconds))]);
  } finally {
    await quire.close();
  }
}
