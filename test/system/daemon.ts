import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { killGroup } from "../../src/formats/filters/job-folder.ts";

const START_TIMEOUT_MS = 90_000;

/** Distinct loopback ports that were free a moment ago. */
export async function freePorts(count: number) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

/** Starts a server program, and gives a function that kills it once `isReady` holds. */
export async function startDaemon(program: string, args: string[], isReady: () => Promise<boolean>) {
  const child = spawn(program, args, { detached: true, stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  child.stderr.on("data", (chunk) => {
    log = (log + chunk).slice(-4000);
  });
  await once(child, "spawn");
  const closed = once(child, "close");
  async function stop() {
    killGroup(child.pid!);
    await closed;
  }
  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!(await isReady().catch(() => false))) {
    if (child.exitCode !== null || Date.now() > deadline) {
      await stop();
      throw new Error(`${program} did not start:\n${log}`);
    }
    await sleep(200);
  }
  return stop;
}
