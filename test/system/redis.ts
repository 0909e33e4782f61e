import { spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import { freePorts, startDaemon } from "./daemon.ts";

/** Debian's redis-server on loopback, saving nothing. */
export async function startRedis(port?: number) {
  port ??= (await freePorts(1))[0];
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--dir", tmpdir()];
  const ask = (...command: string[]) =>
    spawnSync("redis-cli", ["-h", "127.0.0.1", "-p", String(port), ...command], { encoding: "utf8" }).stdout.trim();
  const stop = await startDaemon("redis-server", args, async () => ask("ping") === "PONG");
  return { url: `redis://127.0.0.1:${port}`, port, ask, stop };
}
