import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path/posix";

/** Node 20 counts the machine's cores, whatever CPU quota its container has. */
export function usableCores(): number {
  return Math.min(availableParallelism(), Math.ceil(cpuQuota("/")));
}

/** In cores: the least that this process's control group, or one above it, allows. */
export function cpuQuota(root: string): number {
  const read = (...path: string[]): string => {
    try {
      return readFileSync(join(root, ...path), "latin1");
    } catch {
      return "";
    }
  };
  const groups = read("proc/self/cgroup");
  const own = /^\d+:(?:[^:\n]*,)?cpu(?:,[^:\n]*)?:(\/.*)/m.exec(groups) ?? /^0::(\/.*)/m.exec(groups);
  let least = Infinity;
  for (let group = own?.[1] ?? "/"; ; group = dirname(group)) {
    const version1 = ["quota", "period"].map((name) => read("sys/fs/cgroup/cpu", group, `cpu.cfs_${name}_us`));
    for (const [quota, period] of [read("sys/fs/cgroup", group, "cpu.max").split(" "), version1]) {
      // No quota is written `max` or -1.
      if (Number(quota) > 0) least = Math.min(least, Number(quota) / Number(period));
    }
    if (group === "/") return least;
  }
}
