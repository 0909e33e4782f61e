import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadObjectCommand,
  PutObjectCommand,
  paginateListObjectsV2,
  type S3Client,
  type S3ServiceException,
} from "@aws-sdk/client-s3";
import { Upload } from "@aws-sdk/lib-storage";
import { errnoOf } from "../../model/errno.ts";
import { citeLimit, type Limits } from "../../model/limits.ts";
import { QuireError } from "../../model/problem.ts";
import type { Content, ObjectInfo } from "./backend.ts";
import { createS3Client, TRIES } from "./s3-client.ts";
import type { S3Location, S3Options } from "./s3-location.ts";
import { noSuchDocument } from "./stored-content.ts";

/** An object is sent in parts of this size, one in memory at a time. The largest upload is one part. */
const PART_BYTES = 65 * 1024 * 1024;
const REMOVALS_AT_ONCE = 32;
const NOT_FOUND = 404;
const CONFLICT = 409;
const PRECONDITION_FAILED = 412;
const RANGE_NOT_SATISFIABLE = 416;
const INSUFFICIENT_STORAGE = 507;

export class S3Backend {
  readonly #client: S3Client;
  readonly #location: S3Location;
  readonly #limits: Limits;

  constructor(location: S3Location, options: S3Options, limits: Limits) {
    this.#client = createS3Client(options, limits);
    this.#location = location;
    this.#limits = limits;
  }

  read(key: string, length: number = Infinity): Promise<Buffer | undefined> {
    return buffer(this.stream(key, 0, length)).catch((error: QuireError) => {
      if (error.code !== "NOT_FOUND") throw error;
      return undefined;
    });
  }

  /** The client repeats a request until its answer starts. One that breaks off later is taken up where it stopped. */
  async *stream(key: string, from: number, to: number): AsyncGenerator<Uint8Array> {
    for (let at = from, tries = 1; at < to; tries++) {
      const Range = at === 0 && to === Infinity ? undefined : `bytes=${at}-${to === Infinity ? "" : to - 1}`;
      const answer = await this.#client.send(new GetObjectCommand({ ...this.#object(key), Range })).catch((error) => {
        if (statusOf(error) !== RANGE_NOT_SATISFIABLE) throw this.#explain(error);
      });
      if (!answer) return;
      try {
        // A service may ignore the range.
        let position = answer.ContentRange ? at : 0;
        for await (const piece of answer.Body as Readable) {
          const wanted = piece.subarray(Math.max(0, at - position), Math.max(0, to - position));
          position += piece.length;
          at += wanted.length;
          if (wanted.length > 0) yield wanted;
          if (position > to) break;
        }
        return;
      } catch (error) {
        if (tries === TRIES) throw this.#explain(error);
      }
    }
  }

  async write(key: string, content: Content): Promise<void> {
    const Body = typeof content === "function" ? Readable.from(content(), { objectMode: false }) : content;
    const params = { ...this.#object(key), Body };
    await new Upload({ client: this.#client, params, partSize: PART_BYTES, queueSize: 1 }).done().catch((error) => {
      throw this.#explain(error);
    });
  }

  async writeIfAbsent(key: string, Body: Uint8Array, tries = 1): Promise<void> {
    await this.#client.send(new PutObjectCommand({ ...this.#object(key), Body, IfNoneMatch: "*" })).catch((error) => {
      // It raced with another write, which may yet fail.
      if (statusOf(error) === CONFLICT && tries < TRIES) return this.writeIfAbsent(key, Body, tries + 1);
      if (statusOf(error) !== PRECONDITION_FAILED) throw this.#explain(error);
      return undefined;
    });
  }

  async remove(key: string): Promise<void> {
    await this.#client.send(new DeleteObjectCommand(this.#object(key))).catch((error) => {
      throw this.#explain(error);
    });
  }

  async stat(key: string): Promise<ObjectInfo | undefined> {
    const head = await this.#client.send(new HeadObjectCommand(this.#object(key))).catch((error) => {
      if (statusOf(error) !== NOT_FOUND) throw this.#explain(error);
    });
    return head ? { key, size: Number(head.ContentLength), modifiedMs: Number(head.LastModified) } : undefined;
  }

  async *list(folder: string): AsyncGenerator<ObjectInfo> {
    const { Bucket, Key: Prefix } = this.#object(folder);
    try {
      for await (const { Contents = [] } of paginateListObjectsV2({ client: this.#client }, { Bucket, Prefix })) {
        for (const { Key = "", Size = 0, LastModified } of Contents) {
          // Some services list a folder as an object.
          if (Key.endsWith("/")) continue;
          yield { key: Key.slice(this.#location.prefix.length), size: Size, modifiedMs: Number(LastModified) };
        }
      }
    } catch (error) {
      throw this.#explain(error);
    }
  }

  async removeAll(folder: string): Promise<void> {
    const keys: string[] = [];
    for await (const { key } of this.list(folder)) keys.push(key);
    while (keys.length > 0) await Promise.all(keys.splice(-REMOVALS_AT_ONCE).map((key) => this.remove(key)));
  }

  #object(key: string): { Bucket: string; Key: string } {
    return { Bucket: this.#location.bucket, Key: this.#location.prefix + key };
  }

  #explain(cause: unknown): QuireError {
    if (cause instanceof QuireError) return cause;
    const { name, message } = cause as Error;
    const status = statusOf(cause);
    if (name === "NoSuchKey") return noSuchDocument();
    if (name === "TimeoutError" && !errnoOf(cause)) {
      const limit = citeLimit(this.#limits, "storeTimeoutSeconds");
      return new QuireError("TIMEOUT", `The S3 store was silent for longer than ${limit}, ${TRIES} times.`, { cause });
    }
    if (name === "CredentialsProviderError") {
      return new QuireError("FETCH_FAILED", `There are no credentials for the S3 store (${message}).`, { cause });
    }
    if (!status) {
      return new QuireError("FETCH_FAILED", `The S3 store cannot be reached (${errnoOf(cause) ?? message}).`, {
        cause,
      });
    }
    const said = `HTTP ${status}, ${name}: ${message}`;
    if (status === INSUFFICIENT_STORAGE || /Quota|StorageFull|EntityTooLarge/.test(name)) {
      return new QuireError("LIMIT_EXCEEDED", `The S3 store has no room (${said}). Nothing was stored.`, { cause });
    }
    return new QuireError("FETCH_FAILED", `The S3 store refused the request (${said}).`, { cause });
  }
}

function statusOf(error: unknown): number | undefined {
  return (error as Partial<S3ServiceException>).$metadata?.httpStatusCode;
}
