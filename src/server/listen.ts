import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";

/** Longer than proxies keep an idle connection, so that none sends a request into one that is closing. */
const KEEP_ALIVE_MS = 75_000;
const IDLE_SWEEP_MS = 50;

interface Listening {
  /** Such as `http://127.0.0.1:4000`. */
  origin: string;
  /** Takes no more requests, and waits up to `graceMs` for those in progress. */
  drain(graceMs: number): Promise<void>;
}

export async function listen(listener: RequestListener, host: string, port: number): Promise<Listening> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, listener).listen(port, host);
  await once(server, "listening");
  const bound = server.address() as AddressInfo;
  return {
    origin: `http://${bound.family === "IPv6" ? `[${bound.address}]` : bound.address}:${bound.port}`,
    drain: (graceMs) => drain(server, graceMs),
  };
}

async function drain(server: Server, graceMs: number): Promise<void> {
  server.prependListener("request", (_, response) => response.setHeader("connection", "close"));
  const sweep = setInterval(() => server.closeIdleConnections(), IDLE_SWEEP_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), graceMs);
  await once(server.close(), "close");
  clearInterval(sweep);
  clearTimeout(deadline);
}
