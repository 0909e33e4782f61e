import { StringDecoder } from "node:string_decoder";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { toGraphQLError } from "../../graphql/guard-resolvers.ts";
import { asBuffer } from "../../model/bytes.ts";
import { QuireError } from "../../model/problem.ts";

/** A document is one long string. Millions of small values would take seconds and gigabytes to parse. */
const MAX_VALUES = 500_000;
const CONTENT_TOO_LARGE = 413;
const [QUOTE, BACKSLASH, COMMA, OPEN_BRACKET, OPEN_BRACE] = Buffer.from('"\\,[{');

/** Parsing cannot pause, so bodies take turns, with other requests answered between them. */
const inTurn = pLimit(1);

/** A request that came during a long step needs a few turns of the loop before the next. */
const PAUSE_MS = 5;
/** A body that declared no length may turn out to be too small for any step to be long. */
const MIN_PAUSED_BYTES = 4 * 1024 * 1024;

export async function parseLargeJson<Parsed>(
  chunks: AsyncIterable<Uint8Array>,
  parse: (body: string) => Parsed | Promise<Parsed>,
): Promise<Parsed> {
  const decoder = new StringDecoder();
  const parts: string[] = [];
  const counter = new ValueCounter();
  let size = 0;
  for await (const chunk of chunks) {
    const bytes = asBuffer(chunk);
    if (counter.add(bytes) > MAX_VALUES) {
      const problem = new QuireError("LIMIT_EXCEEDED", `The request's JSON has more than ${MAX_VALUES} values.`);
      throw toGraphQLError(problem, CONTENT_TOO_LARGE);
    }
    parts.push(decoder.write(bytes));
    size += bytes.length;
  }
  const text = (): string => [...parts.splice(0), decoder.end()].join("");
  if (size < MIN_PAUSED_BYTES) return parse(text());
  return inTurn(async () => {
    await sleep(PAUSE_MS);
    const body = text();
    await sleep(PAUSE_MS);
    const parsed = await parse(body);
    await sleep(PAUSE_MS);
    return parsed;
  });
}

export class ValueCounter {
  #count = 0;
  #isInString = false;
  #isEscaped = false;

  /** The commas and opening brackets so far, outside strings. */
  add(chunk: Buffer): number {
    const isPlainText = this.#isInString && !this.#isEscaped && !chunk.includes(QUOTE) && !chunk.includes(BACKSLASH);
    for (let index = isPlainText ? chunk.length : 0; index < chunk.length; index++) {
      const byte = chunk[index];
      if (this.#isEscaped) this.#isEscaped = false;
      else if (byte === QUOTE) this.#isInString = !this.#isInString;
      else if (this.#isInString) this.#isEscaped = byte === BACKSLASH;
      else if (byte === COMMA || byte === OPEN_BRACKET || byte === OPEN_BRACE) this.#count++;
    }
    return this.#count;
  }
}
