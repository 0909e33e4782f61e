import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";

const KIB = 1024;

/** Another process's resident memory; 0 when it has gone or the system does not tell. */
export async function residentBytes(pid: number | undefined): Promise<number> {
  try {
    if (process.platform !== "linux") {
      return Number((await promisify(execFile)("ps", ["-o", "rss=", "-p", String(pid)])).stdout) * KIB;
    }
    return Number(/VmRSS:\s*(\d+)/.exec(await readFile(`/proc/${pid}/status`, "latin1"))?.[1] ?? 0) * KIB;
  } catch {
    return 0;
  }
}
