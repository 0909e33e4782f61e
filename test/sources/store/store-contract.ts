import { buffer } from "node:stream/consumers";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { memoryFile } from "../../../src/sources/memory-file.ts";
import type { DocumentStore } from "../../../src/sources/store/document-store.ts";

export const LABELS = { name: "a.txt", type: "txt" };
export const BYTES = Buffer.from("first line\nsecond line");
export const FILE = memoryFile(BYTES, LABELS);

export async function read(store: DocumentStore, id: string, stretch = {}) {
  return buffer(store.file((await store.describe(id))!).read(stretch));
}

/** What holds on every backend. `create` makes an empty location, and gives a way to open it any number of times. */
export function storeContract(create: () => Promise<() => Promise<DocumentStore>>) {
  test("gives back any bytes under any name, in another process", async () => {
    const open = await create();
    const names = fc.option(fc.string({ unit: "binary" }));
    await fc.assert(
      fc.asyncProperty(fc.uint8Array({ maxLength: 20_000, size: "max" }), names, async (bytes, name) => {
        const stored = await (await open()).put(memoryFile(bytes, LABELS), { name, type: "txt", charset: "koi8-r" });
        expect(stored).toMatchObject({ name, type: "txt", charset: "koi8-r", size: bytes.length });
        expect(await (await open()).describe(stored.id)).toEqual(stored);
        expect(Buffer.from(bytes).equals(await read(await open(), stored.id))).toBe(true);
      }),
      { seed: 1, numRuns: 15, examples: [[new Uint8Array(), 'line\n"break"']] },
    );
  });

  test("a deletion is seen at once by a process that had read the document, and spares a copy", async () => {
    const open = await create();
    const store = await open();
    const [{ id }, copy] = [await store.put(FILE, LABELS), await store.put(FILE, LABELS)];
    const file = store.file((await store.describe(id))!);
    expect(await (await open()).delete(id)).toBe(true);
    expect(await store.describe(id)).toBeUndefined();
    await expect(buffer(file.read())).rejects.toMatchObject({ code: "NOT_FOUND" });
    expect(await store.delete(id)).toBe(false);
    expect(await read(store, copy.id)).toEqual(BYTES);
  });

  test("an expired document is gone at once, and a sweep removes it and no other", async () => {
    const store = await (await create())();
    const [brief, longer, lasting] = await Promise.all(
      [60, 600, undefined].map((keepSeconds) => store.put(FILE, LABELS, { keepSeconds })),
    );
    expect(Date.parse(brief.expiresAt!) - Date.parse(brief.modifiedAt)).toBe(60_000);
    const ids = async () => {
      const found = [];
      for await (const id of store.ids()) found.push(id);
      return found.sort();
    };
    const clock = vi.spyOn(Date, "now").mockReturnValue(Date.parse(brief.expiresAt!));
    onTestFinished(() => clock.mockRestore());
    expect(await store.describe(brief.id)).toBeUndefined();
    expect(await ids()).toHaveLength(3);
    const forgotten = new Set();
    await store.sweep(async (sha256) => void forgotten.add(sha256));
    expect(await ids()).toEqual([longer.id, lasting.id].sort());
    expect([...forgotten]).toEqual([brief.sha256]);
    expect(await store.area("expiries").list()).toHaveLength(1);
  });

  test("an area lists, reads and removes its own objects", async () => {
    const area = (await (await create())()).area("things");
    for (const key of ["a/1", "a/2", "ab/1"]) await area.write(key, BYTES);
    expect((await area.list("a/")).map(({ key }) => key).sort()).toEqual(["1", "2"]);
    await area.removeAll("a/");
    expect((await area.list()).map(({ key }) => key)).toEqual(["ab/1"]);
    expect([await area.has("a/1"), await area.has("ab/1")]).toEqual([false, true]);
    expect([await area.read("a/1"), await area.read("ab/1")]).toEqual([undefined, BYTES]);
  });

  test("gives a stretch of a document", async () => {
    const store = await (await create())();
    expect(String(await read(store, (await store.put(FILE, LABELS)).id, { from: 6, to: 10 }))).toBe("line");
  });

  test("an id names nothing but a document", async () => {
    const store = await (await create())();
    const secret = await store.secret();
    for (const id of ["../secret", "../format.json", "", ".", "\0"]) {
      expect(await store.describe(id)).toBeUndefined();
      expect(await store.delete(id)).toBe(false);
    }
    expect(await store.secret()).toEqual(secret);
  });

  test("processes that start together agree on one secret", async () => {
    const open = await create();
    const secrets = await Promise.all([1, 2, 3, 4].map(async () => (await open()).secret()));
    expect(secrets[0]).toHaveLength(32);
    for (const secret of [...secrets, await (await open()).secret()]) expect(secret).toEqual(secrets[0]);
  });

  test("refuses a name that does not fit the header", async () => {
    const put = (await (await create())()).put(FILE, { ...LABELS, name: "x".repeat(9000) });
    await expect(put).rejects.toMatchObject({ code: "BAD_INPUT" });
  });
}
