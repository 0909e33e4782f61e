import { createHash } from "node:crypto";
import type { Services } from "../documents/services.ts";
import { QuireError } from "../model/problem.ts";
import { memoryFile } from "../sources/memory-file.ts";
import type { StoredDocument } from "../sources/store/document-store.ts";
import { idFrom, type StoredAnswer } from "./job-store.ts";

/** Answers are read this many at a time, or fewer if they are large. */
const WINDOW_ANSWERS = 32;
const WINDOW_BYTES = 8 * 1024 * 1024;

/** Joins the lines into one stored document. They are read twice, as its hash comes first and memory must not grow. */
export async function storeResult(
  { store, limits }: Services,
  jobId: string,
  answers: StoredAnswer[],
  lineOf: (answer: StoredAnswer) => Promise<Buffer>,
): Promise<StoredDocument> {
  async function* pieces(): AsyncGenerator<Uint8Array> {
    for (const window of windowsOf(answers)) {
      yield* memoryFile(Buffer.concat(await Promise.all(window.map(lineOf))), { name: null }).read();
    }
  }
  const hash = createHash("sha256");
  let size = 0;
  for await (const piece of pieces()) {
    hash.update(piece);
    size += piece.length;
  }
  const sha256 = hash.digest("hex");
  async function* read(): AsyncGenerator<Uint8Array> {
    const again = createHash("sha256");
    for await (const piece of pieces()) {
      again.update(piece);
      yield piece;
    }
    if (again.digest("hex") !== sha256) throw new QuireError("BUSY", "Another server has rewritten an answer.");
  }
  return store.put(
    { size, sha256: async () => sha256, read },
    { name: "result.jsonl", type: "jsonl", charset: "utf-8" },
    { id: idFrom(jobId, "result"), keepSeconds: limits.jobKeepSeconds },
  );
}

function* windowsOf(answers: StoredAnswer[]): Generator<StoredAnswer[]> {
  let window: StoredAnswer[] = [];
  let bytes = 0;
  for (const answer of answers) {
    bytes += answer.size;
    if (window.push(answer) < WINDOW_ANSWERS && bytes < WINDOW_BYTES) continue;
    yield window;
    window = [];
    bytes = 0;
  }
  yield window;
}
