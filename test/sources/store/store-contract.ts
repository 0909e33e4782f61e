import fc from "fast-check";
import { expect, test } from "vitest";
import type { DocumentStore } from "../../../src/sources/store/document-store.ts";

export const LABELS = { name: "a.txt", type: "txt" };
export const BYTES = Buffer.from("first line\nsecond line");

/** What holds on every backend. `create` makes an empty location, and gives a way to open it any number of times. */
export function storeContract(create: () => Promise<() => DocumentStore>) {
  test("gives back any bytes under any name, in another process", async () => {
    const open = await create();
    const names = fc.option(fc.string({ unit: "binary" }));
    await fc.assert(
      fc.asyncProperty(fc.uint8Array({ maxLength: 20_000, size: "max" }), names, async (bytes, name) => {
        const stored = await open().put(bytes, { name, type: "txt", charset: "koi8-r" });
        expect(stored).toMatchObject({ name, type: "txt", charset: "koi8-r", size: bytes.length });
        expect(await open().describe(stored.id)).toEqual(stored);
        expect(Buffer.from(bytes).equals(await open().read(stored.id))).toBe(true);
      }),
      { seed: 1, numRuns: 15, examples: [[new Uint8Array(), 'line\n"break"']] },
    );
  });

  test("a deletion is seen at once by a process that had read the document, and spares a copy", async () => {
    const open = await create();
    const store = open();
    const [{ id }, copy] = [await store.put(BYTES, LABELS), await store.put(BYTES, LABELS)];
    await store.describe(id);
    expect(await open().delete(id)).toBe(true);
    expect(await store.describe(id)).toBeUndefined();
    await expect(store.read(id)).rejects.toMatchObject({ code: "NOT_FOUND" });
    expect(await store.delete(id)).toBe(false);
    expect(await store.read(copy.id)).toEqual(BYTES);
  });

  test("an id names nothing but a document", async () => {
    const store = (await create())();
    const secret = await store.secret();
    for (const id of ["../secret", "../format.json", "", ".", "\0"]) {
      expect(await store.describe(id)).toBeUndefined();
      expect(await store.delete(id)).toBe(false);
    }
    expect(await store.secret()).toEqual(secret);
  });

  test("processes that start together agree on one secret", async () => {
    const open = await create();
    const secrets = await Promise.all([1, 2, 3, 4].map(() => open().secret()));
    expect(secrets[0]).toHaveLength(32);
    for (const secret of [...secrets, await open().secret()]) expect(secret).toEqual(secrets[0]);
  });

  test("refuses a name that does not fit the header", async () => {
    const put = (await create())().put(BYTES, { ...LABELS, name: "x".repeat(9000) });
    await expect(put).rejects.toMatchObject({ code: "BAD_INPUT" });
  });
}
