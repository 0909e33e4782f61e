import type { IncomingMessage } from "node:http";
import { pipeline, type Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { errnoOf } from "../../model/errno.ts";
import { citeLimit, enforceLimit, type Limits } from "../../model/limits.ts";
import { messageOf, QuireError } from "../../model/problem.ts";
import { timerDelay } from "../../model/timer-delay.ts";
import { describeResponse, type ResponseLabels } from "./describe-response.ts";
import { requestUrl } from "./request-url.ts";

const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);
const WHOLE_BODY_STATUSES = new Set([200, 203]);
const DECODERS = new Map<string, () => Transform>([
  ["gzip", createUnzip],
  ["x-gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

interface FetchOptions {
  allowedHosts: string[];
  limits: Limits;
  signal?: AbortSignal;
}

interface FetchedUrl extends ResponseLabels {
  bytes: Uint8Array;
  /** After redirects, without credentials. */
  url: string;
}

/** Messages name the host and never the whole URL, which may hold a token. */
export async function fetchUrl(address: string, { allowedHosts, limits, signal }: FetchOptions): Promise<FetchedUrl> {
  if (allowedHosts.length === 0) {
    throw new QuireError("FORBIDDEN", "The url source is off until the operator allows hosts with --allow-host.");
  }
  if (!URL.canParse(address)) throw new QuireError("BAD_INPUT", "The url source is not an absolute URL.");
  const url = new URL(address);
  const deadline = AbortSignal.timeout(timerDelay(limits.urlTimeoutSeconds));
  const stop = signal ? AbortSignal.any([signal, deadline]) : deadline;
  try {
    const fetched = await follow(url, allowedHosts, limits, stop);
    // A body with no stated length ends quietly when its socket is closed.
    stop.throwIfAborted();
    return fetched;
  } catch (cause) {
    signal?.throwIfAborted();
    if (cause instanceof QuireError) throw cause;
    if (deadline.aborted) {
      throw new QuireError("TIMEOUT", `Fetching from ${url.host} took over ${citeLimit(limits, "urlTimeoutSeconds")}.`);
    }
    throw new QuireError("FETCH_FAILED", `Fetching from ${url.host} failed (${errnoOf(cause) ?? messageOf(cause)}).`);
  }
}

async function follow(start: URL, allowedHosts: string[], limits: Limits, signal: AbortSignal): Promise<FetchedUrl> {
  for (let url = start, redirects = 0; ; redirects++) {
    enforceLimit(limits, "maxRedirects", redirects, "The number of redirects");
    const response = await requestUrl(url, allowedHosts, signal);
    try {
      const { location } = response.headers;
      if (!location || !REDIRECT_STATUSES.has(response.statusCode ?? 0))
        return await readResponse(url, response, limits);
      // Node reads headers as Latin-1, and servers send UTF-8.
      url = new URL(Buffer.from(location, "latin1").toString(), url);
    } finally {
      response.destroy();
    }
  }
}

async function readResponse(url: URL, response: IncomingMessage, limits: Limits): Promise<FetchedUrl> {
  if (!WHOLE_BODY_STATUSES.has(response.statusCode ?? 0)) {
    throw new QuireError("FETCH_FAILED", `${url.host} answered with HTTP status ${response.statusCode}.`);
  }
  const subject = "The size of the fetched document";
  enforceLimit(limits, "maxUploadBytes", Number(response.headers["content-length"] ?? 0), subject);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of decode(response)) {
    size += chunk.length;
    enforceLimit(limits, "maxUploadBytes", size, subject);
    chunks.push(chunk);
  }
  const publicUrl = url.origin + url.pathname + url.search;
  return { bytes: Buffer.concat(chunks), url: publicUrl, ...describeResponse(url, response.headers) };
}

function decode(response: IncomingMessage): Readable {
  const encoding = response.headers["content-encoding"]?.toLowerCase() || "identity";
  if (encoding === "identity") return response;
  const createDecoder = DECODERS.get(encoding);
  if (!createDecoder) throw new QuireError("FETCH_FAILED", `The response has the unknown encoding "${encoding}".`);
  // A failure of either stream reaches whoever reads the decoder.
  return pipeline(response, createDecoder(), () => {});
}
