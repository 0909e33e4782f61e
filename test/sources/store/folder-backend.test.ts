import { randomUUID } from "node:crypto";
import { appendFileSync, cpSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { DEFAULT_LIMITS } from "../../../src/model/limits.ts";
import { openStore } from "../../../src/sources/store/open-store.ts";
import { tempFolder } from "../../support/temp-folder.ts";
import { BYTES, LABELS, storeContract } from "./store-contract.ts";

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
  const store = open(folder);
  const [note, unnamed] = ["ec1658565b1c63a9eec6c469db103932", "f075b811ea4a5138fc39a4d34617f0de"];
  expect(await store.describe(note)).toMatchObject({ name: "заметка.txt", type: "txt", charset: "utf-8", size: 26 });
  expect(await store.read(note)).toEqual(Buffer.from("Первая\nстрока\n"));
  expect(await store.describe(unnamed)).toMatchObject({ name: null, type: "", size: 5 });
  expect(await store.read(unnamed)).toEqual(Buffer.from([0, 10, 255, 13, 10]));
  expect(await store.secret()).toEqual(Buffer.from("a public secret, for tests only\n"));
});

test("refuses a newer format, and leaves it as it is", async () => {
  const folder = tempFolder({ "format.json": '{"version":2}' });
  const store = open(folder);
  const refusal = { code: "UNSUPPORTED_FORMAT", message: expect.stringContaining("Upgrade Quire") };
  await expect(store.check()).rejects.toMatchObject(refusal);
  await expect(store.put(BYTES, LABELS)).rejects.toMatchObject(refusal);
  await expect(store.delete("0".repeat(32))).rejects.toMatchObject(refusal);
  await expect(store.secret()).rejects.toMatchObject(refusal);
  expect(readdirSync(folder)).toEqual(["format.json"]);
});

test("creates nothing until something is stored, and then only private files", async () => {
  const folder = tempFolder();
  const store = open(join(folder, "data", "store"));
  await store.check();
  await store.describe("0".repeat(32));
  expect(readdirSync(folder)).toEqual([]);
  await store.put(BYTES, LABELS);
  await store.secret();
  const modes = readdirSync(folder, { recursive: true }).map((path) => statSync(join(folder, `${path}`)).mode & 0o777);
  expect(new Set(modes)).toEqual(new Set([0o700, 0o600]));
});

test("removes the drafts of a killed process, and no other file", async () => {
  const folder = tempFolder({ [`drafts/${randomUUID()}.part`]: "half", "drafts/letter.txt": "not ours" });
  await open(folder).check();
  expect(readdirSync(join(folder, "drafts"))).toEqual(["letter.txt"]);
});

test("a write outlives another process's clean-up", async () => {
  const folder = tempFolder();
  const store = open(folder);
  await store.secret();
  vi.mocked(writeFile).mockImplementationOnce(async (draft, bytes) => {
    writeFileSync(draft as string, bytes as Buffer);
    await open(folder).check();
    expect(readdirSync(join(folder, "drafts"))).toEqual([]);
  });
  expect(await store.read((await store.put(BYTES, LABELS)).id)).toEqual(BYTES);
});

test.each([
  ["ENOSPC", "LIMIT_EXCEEDED", "disk is full"],
  ["EDQUOT", "LIMIT_EXCEEDED", "quota"],
  ["EROFS", "FORBIDDEN", "--data"],
])("%s halfway through a write is %s, and leaves nothing", async (errno, code, words) => {
  const folder = tempFolder();
  const store = open(folder);
  const kept = await store.put(BYTES, LABELS);
  vi.mocked(writeFile).mockImplementationOnce(async (draft) => {
    writeFileSync(draft as string, "half");
    throw Object.assign(new Error(`${errno}: ${draft}`), { code: errno });
  });
  await expect(store.put(BYTES, LABELS)).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
  expect(readdirSync(join(folder, "drafts"))).toEqual([]);
  expect(readdirSync(join(folder, "documents"))).toEqual([kept.id]);
});

test("a damaged document is never served, and can be deleted", async () => {
  const folder = tempFolder();
  const store = open(folder);
  const { id } = await store.put(BYTES, LABELS);
  appendFileSync(join(folder, "documents", id), "!");
  await expect(store.read(id)).rejects.toMatchObject({ code: "MALFORMED" });
  writeFileSync(join(folder, "documents", id), "");
  await expect(store.describe(id)).rejects.toMatchObject({ code: "MALFORMED" });
  expect(await store.delete(id)).toBe(true);
});
