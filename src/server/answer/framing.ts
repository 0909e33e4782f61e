import { type Answer, type Payload, writePayload } from "./write-payload.ts";

/** Proxies close a connection that is silent for long. */
const KEEP_ALIVE_MS = 12_000;

interface Framing {
  start: string;
  before: string;
  after: string;
  end: string;
  keepAlive?: string;
}

/** By the media type that Yoga chose. */
export const FRAMINGS: Record<string, Framing | undefined> = {
  "multipart/mixed": {
    start: "\r\n---",
    before: "\r\nContent-Type: application/json; charset=utf-8\r\n\r\n",
    after: "\r\n---",
    end: "--\r\n",
  },
  "text/event-stream": {
    start: ":\n\n",
    before: "event: next\ndata: ",
    after: "\n\n",
    end: "event: complete\ndata:\n\n",
    keepAlive: ":\n\n",
  },
};

/** The next payload is asked for only when the last one has been taken. */
export async function* framed(
  payloads: AsyncIterable<Payload>,
  framing: Framing,
  answer: Answer,
): AsyncGenerator<Buffer> {
  const { writer } = answer;
  const iterator = payloads[Symbol.asyncIterator]();
  writer.add(framing.start);
  try {
    for (;;) {
      const next = iterator.next();
      while (framing.keepAlive && !(await settlesWithin(next, KEEP_ALIVE_MS))) yield Buffer.from(framing.keepAlive);
      const { done, value } = await next;
      if (done) break;
      writer.add(framing.before);
      yield* writePayload(value, answer);
      writer.add(framing.after);
      yield writer.flush();
    }
    yield Buffer.from(framing.end);
  } finally {
    await iterator.return?.();
  }
}

function settlesWithin(promise: Promise<unknown>, ms: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false);
    const settle = (): void => {
      clearTimeout(timer);
      resolve(true);
    };
    promise.then(settle, settle);
  });
}
