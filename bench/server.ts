import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { Agent, type IncomingMessage, request } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** The variable names another build, to compare with. */
export const CLI = resolve(process.env.BENCH_CLI ?? "dist/cli/main.js");
export const TRANSPORTS = ["path", "base64", "upload"] as const;
export type Transport = (typeof TRANSPORTS)[number];

export interface Sample {
  name: string;
  bytes: Uint8Array;
}

export interface Body {
  bytes: Uint8Array;
  type: string;
}

export interface Answer {
  data?: unknown;
  errors?: { message: string; extensions?: { code?: string } }[];
}

export interface Server {
  pid: number;
  url: string;
  /** Resolves when the response starts. */
  open(body: Body, options?: { accept?: string; signal?: AbortSignal }): Promise<IncomingMessage>;
  /** Resolves with the response's last byte. */
  send(body: Body, signal?: AbortSignal): Promise<Buffer>;
}

/** The served folder. It goes when the benchmark ends. */
export const FOLDER = mkdtempSync(join(tmpdir(), "quire-bench-"));
export const DATA = join(FOLDER, ".data");
// Kept OCR would pass for fast OCR in a second round.
process.env.QUIRE_KEPT_BYTES = "1";
process.on("exit", () => rmSync(FOLDER, { recursive: true, force: true }));

export function place({ name, bytes }: Sample): string {
  writeFileSync(join(FOLDER, name), bytes);
  return name;
}

/** The same document with other bytes, so that no cache knows it. PDF and HTML both ignore trailing line feeds. */
export function salted({ name, bytes }: Sample, salt: number): Sample {
  return { name: `${salt}-${name}`, bytes: Buffer.concat([bytes, Buffer.alloc(salt + 1, "\n")]) };
}

/**
 * Variables that change no answer but are part of its cache key, so that the same bytes are read anew:
 * a file that is not locked ignores a password, and relative URLs ignore a base URL's fragment.
 */
export function unseenVariables(source: object): Record<string, unknown> {
  const salt = crypto.randomUUID();
  return { source, password: salt, baseUrl: `https://bench.example/#${salt}` };
}

export function ofDocument(fields: string, ocr: string = "OFF"): string {
  return `query ($source: Source!, $password: String) {
    document(source: $source, password: $password, ocr: ${ocr}) { ${fields} } }`;
}

export const ARTICLE_QUERY = `query ($source: Source!, $baseUrl: String) { article(source: $source, baseUrl: $baseUrl) {
  title byline excerpt siteName publishedAt updatedAt lang dir canonicalUrl leadImage
  text html markdown wordCount readingTimeMinutes tags categories } }`;

export function jsonBody(query: string, variables?: object): Body {
  return { bytes: Buffer.from(JSON.stringify({ query, variables })), type: "application/json" };
}

export async function bodyFor(query: string, sample: Sample, transport: Transport = "path"): Promise<Body> {
  if (transport === "path") return jsonBody(query, { source: { path: place(sample) } });
  if (transport === "base64")
    return jsonBody(query, { source: { base64: Buffer.from(sample.bytes).toString("base64") } });
  const form = new FormData();
  form.set("operations", JSON.stringify({ query, variables: { source: { upload: null } } }));
  form.set("map", '{"0":["variables.source.upload"]}');
  form.set("0", new File([Buffer.from(sample.bytes)], sample.name));
  const encoded = new Response(form);
  return { type: encoded.headers.get("content-type") ?? "", bytes: Buffer.from(await encoded.arrayBuffer()) };
}

/** A failure is quick, and must not pass for a fast answer. */
export function checked(response: Buffer | string): Answer {
  const answer: Answer = JSON.parse(response.toString());
  if (answer.errors) throw new Error(answer.errors[0].message);
  return answer;
}

/** Runs `quire serve` with its default settings, but for `env`, for as long as `use` takes. */
export async function withServer<Value>(
  use: (server: Server) => Promise<Value>,
  env: NodeJS.ProcessEnv = {},
): Promise<Value> {
  const child = spawn(process.execPath, [CLI, "serve", FOLDER, "--port", "0", "--data", DATA], {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const agent = new Agent({ keepAlive: true });
  const exited = once(child, "close");
  const url = /http\S+/.exec(String(await Promise.race([once(child.stdout, "data"), exited])))?.[0];
  if (!url) throw new Error("The server did not start. Run `npm run build`.");

  const open: Server["open"] = async ({ bytes, type }, { accept = "application/json", signal } = {}) => {
    const headers = { accept, "content-type": type, "x-graphql-yoga-csrf": "1" };
    return (await once(request(url, { method: "POST", agent, headers, signal }).end(bytes), "response"))[0];
  };
  const send: Server["send"] = async (body, signal) => Buffer.concat(await (await open(body, { signal })).toArray());
  try {
    return await use({ pid: child.pid as number, url, open, send });
  } finally {
    agent.destroy();
    child.kill();
    await exited;
  }
}
