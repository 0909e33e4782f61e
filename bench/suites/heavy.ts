import { HEAVY_PAGES } from "../inputs/heavy-html.ts";
import { HEAVY_IMAGES } from "../inputs/heavy-image.ts";
import { HEAVY_PDFS } from "../inputs/heavy-pdf.ts";
import { HEAVY_OFFICE_INPUTS } from "../inputs/office.ts";
import { printHead, printRow, sampleDuring, timeMs } from "../measure.ts";
import { memoryMib, peakMib } from "../processes.ts";
import { type Answer, ARTICLE_QUERY, bodyFor, jsonBody, ofDocument, type Server, withServer } from "../server.ts";
import { LOADS } from "./loads.ts";

const SAMPLE_EVERY_MS = 20;
const MARKDOWN_AND_RENDER = ofDocument("markdown page(number: 1) { render { base64 } }", "AUTO");
const PING = jsonBody("{ __typename }");

export async function measureHeavyInputs(pattern: string): Promise<void> {
  const match = new RegExp(pattern);
  await measureFiles(match);
  await measureLoads(match);
}

/** Each has a server of its own, so that the peak is its own. */
async function measureLoads(match: RegExp): Promise<void> {
  const loads = Object.entries(LOADS).filter(([name]) => match.test(name) || match.test("loads"));
  if (loads.length === 0) return;
  printHead("Load", "Outcome", "ms", "Slowest `{__typename}`, ms", "Server's peak, MiB", "With workers, MiB");
  for (const [name, prepare] of loads) {
    await withServer(async (server) => {
      const run = await prepare(server);
      await server.send(PING);
      const outcomes = run();
      const { ms, slowestPing, memory } = await watch(server, outcomes);
      const counts = new Map<string, number>();
      for (const outcome of await outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
      const summary = Array.from(counts, ([outcome, count]) => (count > 1 ? `${outcome} (${count})` : outcome));
      printRow(name, summary.join(", "), ms, slowestPing, peakMib(server.pid), memory);
    });
  }
}

async function watch(
  { pid, send }: Server,
  work: Promise<unknown>,
): Promise<Record<"ms" | "slowestPing" | "memory", number>> {
  const [ms, pings, memory] = await Promise.all([
    timeMs(() => work),
    sampleDuring(work, SAMPLE_EVERY_MS, () => timeMs(() => send(PING))),
    sampleDuring(work, SAMPLE_EVERY_MS, () => memoryMib(pid)),
  ]);
  return { ms, slowestPing: Math.max(...pings), memory: Math.max(...memory) };
}

async function measureFiles(match: RegExp): Promise<void> {
  const all = Object.entries({ ...HEAVY_PDFS, ...HEAVY_PAGES, ...HEAVY_IMAGES, ...HEAVY_OFFICE_INPUTS });
  const inputs = all.filter(([name]) => match.test(name));
  if (inputs.length === 0) return;
  printHead("Input", "Outcome", "ms", "Slowest `{__typename}`, ms", "Peak memory, MiB");
  await withServer(async (server) => {
    for (const [name, make] of inputs) {
      const query = name.endsWith(".html") ? ARTICLE_QUERY : MARKDOWN_AND_RENDER;
      const body = await bodyFor(query, { name, bytes: Buffer.from(await make()) });
      const response = server.send(body);
      const { ms, slowestPing, memory } = await watch(server, response);
      const { errors = [] }: Answer = JSON.parse((await response).toString());
      const codes = new Set(errors.map(({ extensions }) => extensions?.code ?? "uncoded"));
      printRow(name, [...codes].join(", ") || "answered", ms, slowestPing, memory);
    }
  });
}
