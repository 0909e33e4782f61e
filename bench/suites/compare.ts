import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import pLimit from "p-limit";
import { type Job, loadJobs, type Peer } from "../jobs.ts";
import { median, printHead, printRow, repeat, timeMs } from "../measure.ts";
import { cpuMs, ownCpuMs, sum } from "../processes.ts";
import { bodyFor, checked, salted, type Transport, withServer } from "../server.ts";

const WARM_UP_PASSES = 3;

interface Options {
  jobs?: string[];
  source: Transport;
  rounds: number;
}

interface File {
  name: string;
  bytes: Buffer;
}

interface Cost {
  wall: number;
  cpu: number;
}

/** Each half of the files is timed on a fresh server that was warmed on the other half. */
export async function compareWithPeers(folder: string, options: Options): Promise<void> {
  printHead("Job", "Files", "Quire, ms", "CPU", "Peer", "ms", "CPU", "Wall ratio", "CPU ratio");
  for (const job of loadJobs().filter(({ name }) => options.jobs?.includes(name) ?? true)) {
    const files = readFiles(folder, job.files);
    if (files.length === 0) continue;
    const halves = [0, 1].map((half) => files.filter((_, index) => index % 2 === half));
    const peers = Object.entries(job.peers);
    for (const [, peer] of peers) await timePeer(peer, files);

    const rounds = await repeat(options.rounds, async () => {
      const costs = await repeat(2, (half) => timeQuire(job, halves[half], halves[1 - half], options.source));
      return [combine(costs, sum), ...(await repeat(peers.length, (index) => timePeer(peers[index][1], files)))];
    });
    const [quire, ...others] = rounds[0].map((_, engine) =>
      combine(
        rounds.map((round) => round[engine]),
        median,
      ),
    );
    others.forEach(({ wall, cpu }, index) => {
      const ratios = [wall / quire.wall, cpu / quire.cpu].map((ratio) => `${ratio.toFixed(2)}x`);
      printRow(job.name, files.length, quire.wall, quire.cpu, peers[index][0], wall, cpu, ...ratios);
    });
  }
}

function readFiles(folder: string, pattern: RegExp): File[] {
  return readdirSync(folder).flatMap((file) => {
    const name = file.replace(/\.gz$/, "");
    if (!pattern.test(name)) return [];
    const bytes = readFileSync(join(folder, file));
    return { name, bytes: name === file ? bytes : gunzipSync(bytes) };
  });
}

async function timeQuire(job: Job, timed: File[], others: File[], transport: Transport): Promise<Cost> {
  const warmUp = Array.from({ length: WARM_UP_PASSES }, (_, pass) => others.map((file) => salted(file, pass))).flat();
  const [warmBodies, bodies] = await Promise.all(
    [warmUp, timed].map((files) => Promise.all(files.map((file) => bodyFor(job.query, file, transport)))),
  );
  return withServer(async ({ pid, send }) => {
    const inTurn = pLimit(job.inFlight);
    await inTurn.map(warmBodies, async (body) => void (await send(body)));
    let responses: Buffer[] = [];
    const serverCpu = cpuMs(pid);
    const { wall, cpu } = await costOf(async () => {
      responses = await inTurn.map(bodies, (body) => send(body));
    });
    const cost = { wall, cpu: cpu + cpuMs(pid) - serverCpu };
    responses.forEach(checked);
    return cost;
  });
}

function timePeer(peer: Peer, files: File[]): Promise<Cost> {
  return costOf(async () => {
    for (const { bytes } of files) await peer(bytes);
  });
}

async function costOf(run: () => Promise<void>): Promise<Cost> {
  const before = ownCpuMs();
  const wall = await timeMs(run);
  return { wall, cpu: ownCpuMs() - before };
}

function combine(costs: Cost[], by: (values: number[]) => number): Cost {
  return { wall: by(costs.map(({ wall }) => wall)), cpu: by(costs.map(({ cpu }) => cpu)) };
}
