import type { ServerResponse } from "node:http";
import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import type { Stay } from "./room.ts";

/** A response's body that is made as the client reads it. If it fails, or the client stalls, the connection is cut. */
export function streamedBody(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  stay: Stay,
  { signal }: Request,
  serverContext: object,
): Readable {
  const drop = (): void => cut(new Error("The client stopped reading."));
  const cut = (error: Error): void => {
    (serverContext as { res?: ServerResponse }).res?.destroy?.();
    body.destroy(error);
  };
  async function* watched(): AsyncGenerator<Uint8Array> {
    stay.resume();
    for await (const chunk of chunks) {
      stay.awaitClient(drop);
      yield chunk;
      stay.resume();
      // A quick client never makes a write wait.
      await setImmediate();
    }
  }
  const body = Readable.from(watched(), { objectMode: false });
  // Yoga does not listen for a body's error, which would end the process.
  body.on("error", cut).once("close", stay.leave);
  stay.awaitClient(drop);
  if (signal.aborted) body.destroy();
  signal.addEventListener("abort", () => body.destroy());
  return body;
}
