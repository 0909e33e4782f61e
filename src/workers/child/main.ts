import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { builtInFormat } from "../../formats/registry.ts";
import { zeroCounters } from "../../model/counters.ts";
import { QuireError } from "../../model/problem.ts";
import { DEFAULT_READER_SETTINGS } from "../../model/settings.ts";
import { COMPILER_FLAGS } from "../engine-flags.ts";
import type { ChildMessage, KeptReply, ParentMessage } from "../messages.ts";
import { toOutcome } from "../outcome.ts";
import type { HeldDocument, WorkerScope } from "./held-document.ts";
import { Shelf } from "./shelf.ts";
import { TASKS } from "./tasks.ts";

type Task = (args: unknown, ...documents: HeldDocument[]) => Promise<unknown>;

const CROWDED_SHARE = 0.7;
/** A shorter task leaves little behind, and measuring memory would be a good part of its time. */
const MIN_CROWDING_MS = 20;

let isSpare = false;
let requestCount = 0;
const awaitedReplies = new Map<number, (reply: KeptReply) => void>();
const scope: WorkerScope = {
  settings: DEFAULT_READER_SETTINGS,
  work: zeroCounters(),
  askParent(request) {
    const number = requestCount++;
    send({ kind: "kept", number, request });
    return new Promise((resolve) => awaitedReplies.set(number, resolve));
  },
  watchFilter(job) {
    // A filter's programs are bounded only by their number.
    if (job && isSpare) throw new QuireError("BUSY", "A file filter has to wait for a worker.");
    send({ kind: "filter", job });
  },
};
const shelf = new Shelf(scope, (key) => send({ kind: "unread", key }));

function send(message: ChildMessage): void {
  process.send?.(message);
}

/** Sending a result copies it, and V8 would leave a big task's garbage in place until the watchdog strikes. */
function makeRoom(): void {
  if (process.memoryUsage.rss() < scope.settings.limits.maxWorkerBytes * CROWDED_SHARE) return;
  setFlagsFromString("--expose-gc");
  // The second collection waits for the first to give back what it freed.
  runInNewContext("gc(); gc()");
}

async function handle(message: ParentMessage): Promise<void> {
  switch (message.kind) {
    case "configure":
      scope.settings = message.settings;
      break;
    case "preload":
      await builtInFormat(message.type)?.load();
      break;
    case "hold":
      shelf.expect(message);
      break;
    case "piece":
      shelf.addPiece(message.key, message.bytes);
      break;
    case "release":
      await shelf.release(message.key);
      break;
    case "run": {
      isSpare = message.isSpare;
      const startedAt = performance.now();
      const outcome = await toOutcome(async () => {
        const documents: HeldDocument[] = [];
        for (const address of message.documents) documents.push(await shelf.open(address));
        return (TASKS[message.name] as Task)(message.args, ...documents);
      });
      shelf.dropUnread();
      if (performance.now() - startedAt > MIN_CROWDING_MS) makeRoom();
      send({ kind: "done", outcome, work: scope.work });
      scope.work = zeroCounters();
    }
  }
}

for (const flag of COMPILER_FLAGS) setFlagsFromString(flag);

let previous = Promise.resolve();
process.on("message", (messages: ParentMessage[]) => {
  for (const message of messages) {
    // The running task waits for this one, which therefore cannot wait its turn.
    if (message.kind === "kept") {
      awaitedReplies.get(message.number)?.(message.reply);
      awaitedReplies.delete(message.number);
    } else previous = previous.then(() => handle(message));
  }
});
process.on("disconnect", () => process.exit());
// A terminal signals the whole process group, and the server needs its workers while it drains.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
