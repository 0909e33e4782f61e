import { randomUUID } from "node:crypto";
import { appendFileSync, cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { mkdtemp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { DEFAULT_LIMITS } from "../../../src/model/limits.ts";
import { openStore } from "../../../src/sources/store/open-store.ts";
import { tempFolder } from "../../support/temp-folder.ts";
import { BYTES, FILE, LABELS, read, storeContract } from "./store-contract.ts";

vi.mock("node:fs/promises", { spy: true });

const open = (location: string) => openStore({ location, limits: DEFAULT_LIMITS });

storeContract(async () => {
  const folder = tempFolder();
  return () => open(folder);
});

// format-1/ was written by the first release. Never regenerate it: add a folder for each new format.
test("opens a store of format 1", async () => {
  const folder = tempFolder();
  cpSync(join(import.meta.dirname, "format-1"), folder, { recursive: true });
  const store = await open(folder);
  const [note, unnamed] = ["ec1658565b1c63a9eec6c469db103932", "f075b811ea4a5138fc39a4d34617f0de"];
  expect(await store.describe(note)).toMatchObject({ name: "заметка.txt", type: "txt", charset: "utf-8", size: 26 });
  expect(await read(store, note)).toEqual(Buffer.from("Первая\nстрока\n"));
  expect(await store.describe(unnamed)).toMatchObject({ name: null, type: "", size: 5 });
  expect(await read(store, unnamed)).toEqual(Buffer.from([0, 10, 255, 13, 10]));
  expect(await store.secret()).toEqual(Buffer.from("a public secret, for tests only\n"));
});

test("refuses a newer format, and leaves it as it is", async () => {
  const folder = tempFolder({ "format.json": '{"version":2}' });
  const store = await open(folder);
  const refusal = { code: "UNSUPPORTED_FORMAT", message: expect.stringContaining("Upgrade Quire") };
  await expect(store.check()).rejects.toMatchObject(refusal);
  await expect(store.put(FILE, LABELS)).rejects.toMatchObject(refusal);
  await expect(store.delete("0".repeat(32))).rejects.toMatchObject(refusal);
  await expect(store.secret()).rejects.toMatchObject(refusal);
  expect(readdirSync(folder)).toEqual(["format.json"]);
});

test("creates nothing until something is stored, and then only private files", async () => {
  const folder = tempFolder();
  const store = await open(join(folder, "data", "store"));
  await store.checkReady();
  await store.describe("0".repeat(32));
  expect(readdirSync(folder)).toEqual([]);
  await store.put(FILE, LABELS);
  await store.secret();
  const modes = readdirSync(folder, { recursive: true }).map((path) => statSync(join(folder, `${path}`)).mode & 0o777);
  expect(new Set(modes)).toEqual(new Set([0o700, 0o600]));
});

test("removes the drafts of a killed process, and no other file", async () => {
  const folder = tempFolder({ [`drafts/${randomUUID()}.part`]: "half", "drafts/letter.txt": "not ours" });
  await (await open(folder)).check();
  expect(readdirSync(join(folder, "drafts"))).toEqual(["letter.txt"]);
});

test("a write outlives another process's clean-up", async () => {
  const folder = tempFolder();
  const store = await open(folder);
  await store.secret();
  vi.mocked(writeFile).mockImplementationOnce(async (draft) => {
    writeFileSync(draft as string, "lost");
    await (await open(folder)).check();
    expect(readdirSync(join(folder, "drafts"))).toEqual([]);
  });
  expect(await read(store, (await store.put(FILE, LABELS)).id)).toEqual(BYTES);
});

test.each([
  ["ENOSPC", "LIMIT_EXCEEDED", "disk is full"],
  ["EDQUOT", "LIMIT_EXCEEDED", "quota"],
  ["EROFS", "FORBIDDEN", "--data"],
])("%s halfway through a write is %s, and leaves nothing", async (errno, code, words) => {
  const folder = tempFolder();
  const store = await open(folder);
  const kept = await store.put(FILE, LABELS);
  vi.mocked(writeFile).mockImplementationOnce(async (draft) => {
    writeFileSync(draft as string, "half");
    throw Object.assign(new Error(`${errno}: ${draft}`), { code: errno });
  });
  await expect(store.put(FILE, LABELS)).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
  expect(readdirSync(join(folder, "drafts"))).toEqual([]);
  expect(readdirSync(join(folder, "documents"))).toEqual([kept.id]);
});

test("a damaged document is never served, and can be deleted", async () => {
  const folder = tempFolder();
  const store = await open(folder);
  const { id } = await store.put(FILE, LABELS);
  appendFileSync(join(folder, "documents", id), "!");
  await expect(read(store, id)).rejects.toMatchObject({ code: "MALFORMED" });
  const object = readFileSync(join(folder, "documents", id), "latin1");
  writeFileSync(join(folder, "documents", id), object.slice(0, -1).replace("first", "First"));
  await expect(read(store, id, { from: 6 })).rejects.toMatchObject({ code: "MALFORMED" });
  writeFileSync(join(folder, "documents", id), "");
  await expect(store.describe(id)).rejects.toMatchObject({ code: "MALFORMED" });
  expect(await store.delete(id)).toBe(true);
});

test("a folder that cannot be written to is not ready", async () => {
  const store = await open(join(tempFolder(), "data", "store"));
  vi.mocked(mkdtemp).mockRejectedValueOnce(Object.assign(new Error("read-only"), { code: "EROFS" }));
  await expect(store.checkReady()).rejects.toMatchObject({
    code: "FORBIDDEN",
    message: expect.stringContaining("--data"),
  });
});
