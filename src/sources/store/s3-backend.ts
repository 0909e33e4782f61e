import { setTimeout as sleep } from "node:timers/promises";
import type { AwsClient } from "aws4fetch";
import { errnoOf } from "../../model/errno.ts";
import { citeLimit, type Limits } from "../../model/limits.ts";
import { QuireError } from "../../model/problem.ts";
import { sha256Of } from "../../model/sha256.ts";
import { timerDelay } from "../../model/timer-delay.ts";
import type { Backend } from "./backend.ts";

const DEFAULT_REGION = "us-east-1";
const RETRY_DELAYS_MS = [50, 250, 1000];
/** 409 answers a conditional write that raced with another. */
const RETRIED_STATUSES = new Set([409, 429, 500, 502, 503, 504]);
const PRECONDITION_FAILED = 412;
const INSUFFICIENT_STORAGE = 507;

export interface S3Options {
  /** Of a service other than Amazon's. Its buckets are addressed by path. */
  endpoint?: string;
  region?: string;
  /** Without a key, requests are not signed. */
  accessKeyId?: string;
  secretAccessKey?: string;
  sessionToken?: string;
}

interface S3Request {
  method: string;
  headers?: Record<string, string>;
  body?: Uint8Array;
}

interface S3Answer {
  status: number;
  body: Buffer;
}

export class S3Backend implements Backend {
  readonly #base: string;
  readonly #options: S3Options;
  readonly #limits: Limits;
  #signer: AwsClient | undefined;

  constructor(location: string, options: S3Options, limits: Limits) {
    this.#base = baseUrlOf(location, options);
    this.#options = options;
    this.#limits = limits;
  }

  async read(key: string, length?: number): Promise<Buffer | undefined> {
    const answer = await this.#send(key, { method: "GET", headers: length ? { range: `bytes=0-${length - 1}` } : {} });
    return errorCodeOf(answer) === "NoSuchKey" ? undefined : bodyOf(answer);
  }

  async write(key: string, body: Uint8Array): Promise<void> {
    bodyOf(await this.#send(key, { method: "PUT", body }));
  }

  async writeIfAbsent(key: string, body: Uint8Array): Promise<void> {
    const answer = await this.#send(key, { method: "PUT", headers: { "if-none-match": "*" }, body });
    if (answer.status !== PRECONDITION_FAILED) bodyOf(answer);
  }

  async remove(key: string): Promise<void> {
    bodyOf(await this.#send(key, { method: "DELETE" }));
  }

  /** Every request here can safely be repeated. */
  async #send(key: string, request: S3Request): Promise<S3Answer> {
    const signal = AbortSignal.timeout(timerDelay(this.#limits.storeTimeoutSeconds));
    for (const delay of RETRY_DELAYS_MS) {
      const answer = await this.#attempt(key, request, signal).catch(() => undefined);
      if (answer && !RETRIED_STATUSES.has(answer.status)) return answer;
      if (signal.aborted) break;
      await sleep(delay);
    }
    return this.#attempt(key, request, signal).catch((cause: Error) => {
      throw signal.aborted
        ? new QuireError(
            "TIMEOUT",
            `The S3 store did not answer within ${citeLimit(this.#limits, "storeTimeoutSeconds")}.`,
          )
        : new QuireError("FETCH_FAILED", `The S3 store cannot be reached (${errnoOf(cause.cause) ?? cause.message}).`, {
            cause,
          });
    });
  }

  async #attempt(key: string, request: S3Request, signal: AbortSignal): Promise<S3Answer> {
    const url = `${this.#base}/${key}`;
    const headers = await this.#sign(url, request);
    const body = request.body as BodyInit | undefined;
    const response = await fetch(url, { method: request.method, headers, body, signal, redirect: "manual" });
    return { status: response.status, body: Buffer.from(await response.arrayBuffer()) };
  }

  async #sign(url: string, { method, headers, body }: S3Request): Promise<HeadersInit | undefined> {
    const { accessKeyId, secretAccessKey, sessionToken, region = DEFAULT_REGION } = this.#options;
    if (!accessKeyId || !secretAccessKey) return headers;
    const { AwsClient } = await import("aws4fetch");
    this.#signer ??= new AwsClient({ accessKeyId, secretAccessKey, sessionToken, region, service: "s3" });
    // With the digest signed, the service refuses a body that was damaged on the way.
    const digest = sha256Of(body ?? "");
    return (await this.#signer.sign(url, { method, headers: { ...headers, "x-amz-content-sha256": digest } })).headers;
  }
}

function baseUrlOf(location: string, { endpoint, region = DEFAULT_REGION }: S3Options): string {
  const [, bucket, ...prefix] = location.split("/").filter(Boolean).map(encodeURIComponent);
  if (!bucket) throw new QuireError("BAD_INPUT", `The store "${location}" names no bucket. Write s3://bucket/prefix.`);
  if (endpoint && !/^https?:\/\//i.test(endpoint)) {
    throw new QuireError("BAD_INPUT", `The S3 endpoint "${endpoint}" must start with http:// or https://.`);
  }
  const amazon = `s3.${region}.amazonaws.com`;
  // Amazon's certificate does not cover a host name made from a bucket with dots.
  const service = endpoint?.replace(/\/+$/, "") || (bucket.includes(".") && `https://${amazon}`);
  return [service ? `${service}/${bucket}` : `https://${bucket}.${amazon}`, ...prefix].join("/");
}

function errorCodeOf({ status, body }: S3Answer): string | undefined {
  if (status < 300) return undefined;
  return /<Code>([\w.]+)<\/Code>/.exec(body.toString())?.[1] ?? `HTTP ${status}`;
}

function bodyOf(answer: S3Answer): Buffer {
  const code = errorCodeOf(answer);
  if (!code) return answer.body;
  if (answer.status === INSUFFICIENT_STORAGE || /Quota|StorageFull|EntityTooLarge/.test(code)) {
    throw new QuireError("LIMIT_EXCEEDED", `The S3 store has no room (${code}). Nothing was stored.`);
  }
  throw new QuireError("FETCH_FAILED", `The S3 store refused the request (${code}).`);
}
