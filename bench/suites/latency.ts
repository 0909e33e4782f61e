import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { median, printHead, printRow, repeat, timeMs } from "../measure.ts";
import { memoryMib } from "../processes.ts";
import { type Body, bodyFor, CLI, checked, jsonBody, ofDocument, type Server, salted, withServer } from "../server.ts";

const RUNS = 21;
const STARTS = 5;
/** Long enough for the workers to load, and for a new file's timestamp to be trusted. */
const SETTLE_MS = 1500;
const SMALL_PDF = "fixtures/report.pdf";

export async function measureLatency(pdf: string): Promise<void> {
  const sample = { name: "long.pdf", bytes: readFileSync(pdf) };
  let salt = 0;
  async function unseen(fields: string): Promise<Body[]> {
    const bodies = await repeat(RUNS, () => bodyFor(ofDocument(fields, "AUTO"), salted(sample, salt++)));
    await sleep(SETTLE_MS);
    return bodies;
  }
  const report = async (title: string, bodies: Body[], time: (body: Body) => Promise<number>): Promise<void> =>
    printRow(title, median(await repeat(bodies.length, (index) => time(bodies[index]))));

  printHead("Median of", "ms");
  await withServer(async (server) => {
    const whole = (body: Body): Promise<number> => timeMs(async () => checked(await server.send(body)));
    const onePage = await unseen("pageCount page(number: 100) { words { text x0 top x1 bottom } }");
    await report("`pageCount` and one page's words, from a file not seen before", onePage, whole);
    await report("The same query again", onePage, whole);
    await report(
      "A thumbnail, 200 pixels wide",
      await unseen("page(number: 100) { render(width: 200) { base64 } }"),
      whole,
    );
    await report("The first page of a `@stream`", await unseen("pages @stream { text }"), (body) =>
      firstPageMs(server, body),
    );
  });

  const starts = await repeat(STARTS, measureStart);
  printRow("From `quire serve` to its first answer", median(starts.map(({ ms }) => ms)));
  const extract = (): Buffer => execFileSync(process.execPath, [CLI, "extract", SMALL_PDF]);
  printRow("`quire extract` of a small PDF", median(await repeat(STARTS, () => timeMs(extract))));
  printRow("Idle memory of the server and its workers, in MiB", median(starts.map(({ idleMib }) => idleMib)));
}

async function firstPageMs({ open, send }: Server, body: Body): Promise<number> {
  const ms = await timeMs(async () => {
    for await (const chunk of await open(body, { accept: "multipart/mixed" })) {
      if (chunk.includes('"text":')) return;
    }
    throw new Error("The stream held no page.");
  });
  await send(jsonBody("{ __typename }"));
  // The abandoned stream's last batches must not slow the next run.
  await sleep(SETTLE_MS / 10);
  return ms;
}

async function measureStart(): Promise<{ ms: number; idleMib: number }> {
  const start = performance.now();
  return withServer(async ({ pid, send }) => {
    checked(await send(jsonBody("{ __typename }")));
    const ms = performance.now() - start;
    await sleep(SETTLE_MS);
    return { ms, idleMib: await memoryMib(pid) };
  });
}
