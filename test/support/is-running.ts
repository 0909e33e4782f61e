import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** False for a zombie too, which stays listed where nothing reaps orphans, as in a container. */
export function isRunning(pid: number) {
  if (!existsSync("/proc/self"))
    return /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", `${pid}`]).stdout.toString());
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
