import { readdirSync, readFileSync } from "node:fs";
import { residentBytes } from "../src/workers/resident-bytes.ts";

const MS_PER_TICK = 10;
export const MIB = 1024 * 1024;

/** The fields of /proc/PID/stat from the state on; none once the process has gone. */
function statOf(pid: number): number[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
    return stat
      .slice(stat.lastIndexOf(")") + 2)
      .split(" ")
      .map(Number);
  } catch {
    return [];
  }
}

export function childrenOf(pid: number): number[] {
  return readdirSync("/proc")
    .map(Number)
    .filter((other) => other > 0 && statOf(other)[1] === pid);
}

/** User and system time of a process and its children, living and ended. */
export function cpuMs(pid: number): number {
  const ticks = [pid, ...childrenOf(pid)].flatMap((member) => statOf(member).slice(11, 15));
  return sum(ticks) * MS_PER_TICK;
}

/** This process's own time, and that of the programs that it has run to their end. */
export function ownCpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000 + sum(statOf(process.pid).slice(13, 15)) * MS_PER_TICK;
}

export async function memoryMib(pid: number): Promise<number> {
  return sum(await Promise.all([pid, ...childrenOf(pid)].map(residentBytes))) / MIB;
}

/** The most that one process has ever held, which no sampling can miss. */
export function peakMib(pid: number): number {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "latin1"))?.[1]) / 1024;
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
