import { cpSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { codesOf, runQuire, startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const PDF = 'source: { path: "cases/ligatures.pdf" }';
const KEPT = "keepSeconds: 60) { id modifiedAt expiresAt downloadUrl }";
const quire = (...args: string[]) => runQuire(["store", ...args]);

test("what any mutation stores is gone after keepSeconds, and a server sweeps it", async () => {
  const data = tempFolder();
  const server = await startServer({ data });
  const { lasting, ...brief } = await server.data(`mutation {
    storeDocument(${PDF}, ${KEPT}
    fillForm(${PDF}, values: [], ${KEPT}
    annotatePdf(${PDF}, annotations: [{ kind: NOTE, pageNumber: 1, text: "a", boxes: [{ x0: 9, top: 9, x1: 29, bottom: 29 }] }], ${KEPT}
    assemblePdf(parts: [{ ${PDF} }], ${KEPT}
    lasting: storeDocument(${PDF}) { id expiresAt } }`);
  expect(lasting.expiresAt).toBeNull();
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 60_000);
  onTestFinished(() => clock.mockRestore());
  for (const { id, modifiedAt, expiresAt, downloadUrl } of Object.values<any>(brief)) {
    expect(Date.parse(expiresAt) - Date.parse(modifiedAt)).toBe(60_000);
    expect(codesOf(await server.ask(`{ node(id: "${id}") { id } }`))).toEqual(["NOT_FOUND"]);
    expect((await fetch(downloadUrl)).status).toBe(404);
  }
  await startServer({ data });
  await expect.poll(() => readdirSync(join(data, "store/documents")), { timeout: 20_000 }).toEqual([lasting.id]);
  expect(codesOf(await server.ask(`mutation { storeDocument(${PDF}, keepSeconds: 0) { id } }`))).toEqual(["BAD_INPUT"]);
});

test("modifiedAt is a served file's own, and null for bytes that the request brought", async () => {
  const { data } = await startServer();
  expect(
    await data(`{ a: document(${PDF}) { modifiedAt } b: document(source: { html: "a" }) { modifiedAt } }`),
  ).toEqual({
    a: { modifiedAt: statSync("fixtures/cases/ligatures.pdf", { bigint: true }).mtime.toISOString() },
    b: { modifiedAt: null },
  });
});

test("quire store lists and deletes a first-release store's documents, a damaged one too", () => {
  const data = tempFolder();
  cpSync("test/sources/store/format-1", join(data, "store"), { recursive: true });
  const folder = join(data, "store/documents");
  const [first, second] = readdirSync(folder);
  const listed = quire("list", "--json", "--data", data)
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(listed.map(({ id }) => id).sort()).toEqual([first, second]);
  expect(listed.find(({ id }) => id === first)).toMatchObject({
    modifiedAt: new Date(statSync(join(folder, first)).mtimeMs).toISOString(),
    expiresAt: null,
  });

  writeFileSync(join(folder, second), "torn");
  expect(quire("list", "--data", data)).toMatchObject({
    stdout: expect.stringMatching(new RegExp(`^${first} [^\\n]+\\n$`)),
    stderr: expect.stringContaining(`${second}: The stored document is damaged`),
  });
  expect(quire("delete", first, second, "--data", data)).toMatchObject({ status: 0, stderr: "" });
  expect(readdirSync(folder)).toEqual([]);
  expect(quire("delete", first, "--data", data).status).toBe(1);
});
