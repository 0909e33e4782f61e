import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import pLimit from "p-limit";
import type { Answer } from "../server.ts";
import type { Suite, Verdict } from "./suite.ts";

export type Ask = (query: string, variables: object) => Promise<Answer>;

export interface CorpusFile {
  name: string;
  isHeldOut: boolean;
}

export type Result = CorpusFile & Verdict;

const REQUESTS_AT_ONCE = 2;

/** Every third file by name is held out: nobody tunes on it, so its mean shows how a change does on new files. */
export function listFiles(folder: string, suite: Suite): CorpusFile[] {
  const names = readdirSync(folder).filter((name) => !name.endsWith(".json"));
  return names.sort().map((name, index) => ({ name, isHeldOut: !suite.isAllRead && index % 3 === 2 }));
}

async function scoreFile(path: string, suite: Suite, ask: Ask): Promise<Verdict> {
  const truth = JSON.parse(readFileSync(`${path}.json`, "utf8"));
  const bytes = readFileSync(path);
  const isZipped = path.endsWith(".html.gz");
  const { data, errors } = await ask(suite.query(path), {
    source: { base64: (isZipped ? gunzipSync(bytes) : bytes).toString("base64") },
    type: isZipped ? "html" : extname(path).slice(1),
    password: truth.password,
    ocr: truth.ocr,
    baseUrl: truth.baseUrl ?? truth.url,
  });
  const reply = (data as { reply?: object } | undefined)?.reply ?? {};
  const { scores, note } = suite.score(truth as never, reply as never);
  return { scores, note: [note, errors?.[0].message].filter(Boolean).join("; ") };
}

export function scoreFiles(folder: string, files: CorpusFile[], suite: Suite, ask: Ask): Promise<Result[]> {
  return pLimit(REQUESTS_AT_ONCE).map(files, async (file) => ({
    ...file,
    ...(await scoreFile(join(folder, file.name), suite, ask)),
  }));
}
