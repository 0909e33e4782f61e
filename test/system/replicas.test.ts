import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { DEFAULT_LIMITS } from "../../src/model/limits.ts";
import { memoryFile } from "../../src/sources/memory-file.ts";
import { openStore } from "../../src/sources/store/open-store.ts";
import { LABELS, read, storeContract } from "../sources/store/store-contract.ts";
import { clientOf, codesOf, spawnServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";
import { freePorts } from "./daemon.ts";
import { startNginx } from "./nginx.ts";
import { startSeaweed } from "./seaweed.ts";

let seaweed: Awaited<ReturnType<typeof startSeaweed>>;

beforeAll(async () => {
  seaweed = await startSeaweed();
});
afterAll(() => seaweed?.stop());

describe("a store in SeaweedFS", () => {
  const open = (location: string, s3 = {}) =>
    openStore({ location, limits: DEFAULT_LIMITS, s3: { ...seaweed.s3, ...s3 } });

  storeContract(async () => {
    const location = `s3://quire/${randomUUID()}/my café (1)+`;
    return () => open(location);
  });

  test("takes a document of several parts", async () => {
    const store = await open("s3://quire/large");
    const bytes = Buffer.alloc(70 * 1024 * 1024, randomUUID());
    const { id } = await store.put(memoryFile(bytes, LABELS), LABELS);
    expect((await read(store, id)).equals(bytes)).toBe(true);
  });

  test("is not ready with a wrong key or bucket", async () => {
    await expect((await open("s3://quire", { secretAccessKey: "wrong" })).check()).rejects.toThrow(
      "SignatureDoesNotMatch",
    );
    await expect((await open("s3://absent")).check()).rejects.toThrow("NoSuchBucket");
  });
});

describe("two replicas behind nginx", () => {
  const PDF = readFileSync("fixtures/cases/ligatures.pdf");
  const PAGE_URL = "page(number: 1) { render(dpi: 30) { url } }";
  const STORE = "mutation ($base64: String) { storeDocument(source: { base64: $base64 }) { id downloadUrl } }";

  const download = async (url: string) => Buffer.from(await (await fetch(url)).arrayBuffer());

  async function startCluster() {
    const origin = `http://127.0.0.1:${await freePorts(1)}`;
    const data = tempFolder();
    const args = ["--store", `s3://quire/${randomUUID()}`, "--public-url", origin, "--workers", "1", "--data", data];
    const env = {
      AWS_ENDPOINT_URL_S3: seaweed.s3.endpoint,
      AWS_ACCESS_KEY_ID: seaweed.s3.accessKeyId,
      AWS_SECRET_ACCESS_KEY: seaweed.s3.secretAccessKey,
    };
    const [first, second] = await Promise.all([spawnServer(args, env), spawnServer(args, env)]);
    onTestFinished(await startNginx(origin, [first.origin, second.origin]));
    return { first, second, proxy: clientOf(origin), data };
  }

  test("what one stores and signs, the other renders, until it is deleted", async () => {
    const { first, second, data } = await startCluster();
    const { id } = (await first.data(STORE, { base64: PDF.toString("base64") })).storeDocument;
    const query = `{ document(source: { id: "${id}" }) { text ${PAGE_URL} } }`;
    const { document } = await first.data(query);
    const onSecond = second.origin + new URL(document.page.render.url).pathname;
    expect((await download(onSecond)).toString("latin1", 1, 4)).toBe("PNG");
    expect((await second.data(query)).document.text).toBe(document.text);
    expect(readdirSync(data)).toEqual([]);

    await first.data(`mutation { deleteDocument(id: "${id}") }`);
    expect((await fetch(onSecond)).status).toBe(404);
    expect(codesOf(await second.ask(query))).toEqual(["NOT_FOUND"]);
  });

  test("the proxy finds the replica that holds an unstored document", async () => {
    const { proxy } = await startCluster();
    const { document } = await proxy.data(
      `{ document(source: { base64: "${PDF.toString("base64")}" }) { ${PAGE_URL} } }`,
    );
    for (let turn = 0; turn < 4; turn++)
      expect((await download(document.page.render.url)).toString("latin1", 1, 4)).toBe("PNG");
  });

  test("killing one during uploads loses nothing that was acknowledged", async () => {
    const { first, proxy } = await startCluster();
    const [CLIENTS, KILL_AT, TOTAL] = [4, 20, 60];
    const acknowledged = new Map<string, Buffer>();
    let failures = 0;
    async function upload() {
      while (acknowledged.size < TOTAL && failures <= CLIENTS) {
        const bytes = Buffer.concat([PDF, Buffer.alloc(100_000, randomUUID())]);
        const reply = await proxy.data(STORE, { base64: bytes.toString("base64") }).catch(() => void failures++);
        if (reply) acknowledged.set(reply.storeDocument.downloadUrl, bytes);
        if (acknowledged.size === KILL_AT) first.child.kill("SIGKILL");
      }
    }
    await Promise.all(Array.from({ length: CLIENTS }, upload));

    expect(await first.exited).toEqual([null, "SIGKILL"]);
    expect(first.log()).toContain('"route":"graphql"');
    // Only a request that the killed replica was answering may fail.
    expect(failures).toBeLessThanOrEqual(CLIENTS);
    for (const [url, bytes] of acknowledged) expect((await download(url)).equals(bytes)).toBe(true);
  });
});
