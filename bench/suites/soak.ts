import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { PROBLEM_CODES } from "../../src/model/problem.ts";
import { repeatPages } from "../inputs/pdf.ts";
import { times } from "../inputs/times.ts";
import { percentile, printHead, printRow, repeat, sampleDuring } from "../measure.ts";
import { childrenOf, memoryMib, sum } from "../processes.ts";
import {
  type Answer,
  ARTICLE_QUERY,
  type Body,
  checked,
  jsonBody,
  ofDocument,
  type Server,
  unseenVariables,
  withServer,
} from "../server.ts";

const CLIENTS = 32;
const BAD_SHARE = 0.05;
const DISCONNECT_SHARE = 0.02;
const MAX_DISCONNECT_MS = 200;
const KILL_EVERY_MS = 10_000;
const MINUTE_MS = 60_000;
const MEMORY_EVERY_MS = 500;

interface Case {
  query: string;
  base64: string;
  /** The answer that an idle server gave; none for a bad file. */
  expected?: string;
}

interface Tally {
  latencies: number[];
  wrong: number;
  uncoded: number;
  refused: number;
  disconnected: number;
}

export async function soak({ minutes }: { minutes: number }): Promise<void> {
  await withServer(async (server) => {
    const good = await goodCases(server);
    const bad = badCases();
    const tally: Tally = { latencies: [], wrong: 0, uncoded: 0, refused: 0, disconnected: 0 };
    const start = performance.now();
    const load = Promise.all(
      times(CLIENTS, async () => {
        while (performance.now() - start < minutes * MINUTE_MS) {
          await request(server, pick(Math.random() < BAD_SHARE ? bad : good), tally);
        }
      }),
    );
    const [kills, memory] = await Promise.all([
      sampleDuring(load, KILL_EVERY_MS, async () =>
        childrenOf(server.pid)
          .slice(0, 1)
          .map((pid) => process.kill(pid, "SIGKILL")),
      ),
      sampleDuring(load, MEMORY_EVERY_MS, async () => ({
        at: performance.now() - start,
        mib: await memoryMib(server.pid),
      })),
    ]);

    const { latencies, ...counts } = tally;
    printHead("Figure", "Value");
    printRow("Requests a second", latencies.length / (minutes * 60));
    printRow("p50, ms", percentile(latencies, 0.5));
    printRow("p99, ms", percentile(latencies, 0.99));
    for (const [name, count] of Object.entries(counts)) printRow(name, count);
    printRow("Workers killed", kills.flat().length);
    for (let minute = 0; minute < minutes; minute++) {
      const samples = memory.filter(({ at }) => Math.floor(at / MINUTE_MS) === minute).map(({ mib }) => mib);
      printRow(`Mean memory in minute ${minute + 1}, MiB`, sum(samples) / samples.length);
    }
  });
}

async function goodCases({ send }: Server): Promise<Case[]> {
  const cases = [
    caseOf(ofDocument("text"), await repeatPages("report.pdf", 40)),
    caseOf(ofDocument("markdown tables { csv }"), fixture("report.pdf")),
    caseOf(ofDocument("page(number: 2) { words { text x0 top x1 bottom } }"), fixture("report.pdf")),
    caseOf(ofDocument("page(number: 1) { render(width: 400) { base64 } }"), fixture("report.pdf")),
    caseOf(ofDocument("formFields { name value }"), fixture("form.pdf")),
    caseOf(ARTICLE_QUERY, fixture("article.html")),
    ...["handbook.docx", "budget.xlsx", "message.eml", "bundle.zip"].map((name) =>
      caseOf(ofDocument("markdown"), fixture(name)),
    ),
  ];
  return repeat(cases.length, async (index) => ({
    ...cases[index],
    expected: JSON.stringify(checked(await send(unseenBody(cases[index])))),
  }));
}

function badCases(): Case[] {
  const files = [fixture("report.pdf"), fixture("handbook.docx")].map((bytes) => bytes.subarray(0, 100));
  return [...files, fixture("cases/encrypted-user-password.pdf")].map((bytes) => caseOf(ofDocument("text"), bytes));
}

async function request({ send }: Server, sent: Case, tally: Tally): Promise<void> {
  const leaves = Math.random() < DISCONNECT_SHARE;
  const client = new AbortController();
  if (leaves) void sleep(Math.random() * MAX_DISCONNECT_MS).then(() => client.abort());
  const start = performance.now();
  const response = await send(unseenBody(sent), client.signal).catch(() => undefined);
  if (!response) {
    tally[client.signal.aborted ? "disconnected" : "uncoded"]++;
    return;
  }
  tally.latencies.push(performance.now() - start);
  const answer: Answer = JSON.parse(response.toString());
  const codes = (answer.errors ?? []).map(({ extensions }) => extensions?.code);
  if (codes.some((code) => !PROBLEM_CODES.some((known) => known === code))) tally.uncoded++;
  else if (codes.includes("BUSY")) tally.refused++;
  else if (sent.expected ? JSON.stringify(answer) !== sent.expected : codes.length === 0) tally.wrong++;
}

function unseenBody({ query, base64 }: Case): Body {
  return jsonBody(query, unseenVariables({ base64 }));
}

function caseOf(query: string, bytes: Uint8Array): Case {
  return { query, base64: Buffer.from(bytes).toString("base64") };
}

function fixture(name: string): Buffer {
  return readFileSync(`fixtures/${name}`);
}

function pick<Item>(items: Item[]): Item {
  return items[Math.floor(Math.random() * items.length)];
}
