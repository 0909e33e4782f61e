import { setFlagsFromString } from "node:v8";
import { builtInFormat } from "../../formats/registry.ts";
import { zeroCounters } from "../../model/counters.ts";
import { DEFAULT_READER_SETTINGS } from "../../model/settings.ts";
import { COMPILER_FLAGS } from "../engine-flags.ts";
import type { ChildMessage, ParentMessage } from "../messages.ts";
import { toOutcome } from "../outcome.ts";
import { HeldDocument, type WorkerScope } from "./held-document.ts";
import { TASKS } from "./tasks.ts";

type Task = (args: unknown, ...documents: HeldDocument[]) => Promise<unknown>;

const held = new Map<string, HeldDocument>();
const scope: WorkerScope = {
  settings: DEFAULT_READER_SETTINGS,
  work: zeroCounters(),
  watchFilter: (job) => send({ kind: "filter", job }),
};

function send(message: ChildMessage): void {
  process.send?.(message);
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
      held.set(message.key, HeldDocument.ofPayload(message.payload, message.hints, scope));
      break;
    case "release":
      await held.get(message.key)?.close();
      held.delete(message.key);
      break;
    case "run": {
      const documents = message.documents.map(({ key, members }) =>
        members.reduce((parent, step) => parent.member(step), held.get(key) as HeldDocument),
      );
      const outcome = await toOutcome(() => (TASKS[message.name] as Task)(message.args, ...documents));
      send({ kind: "done", outcome, work: scope.work });
      scope.work = zeroCounters();
    }
  }
}

for (const flag of COMPILER_FLAGS) setFlagsFromString(flag);

let previous = Promise.resolve();
process.on("message", (messages: ParentMessage[]) => {
  for (const message of messages) previous = previous.then(() => handle(message));
});
process.on("disconnect", () => process.exit());
// A terminal signals the whole process group, and the server needs its workers while it drains.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
