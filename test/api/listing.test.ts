import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { findInputs } from "../../src/cli/extract/find-inputs.ts";
import { codesOf, startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

vi.mock("node:fs/promises", { spy: true });

const LIST = `query ($after: String) {
  documents(first: 2, after: $after) { totalCount nodes { path } pageInfo { endCursor } } }`;

test("later stretches do not walk the tree again, and a new listing or one past the end sees new files", async () => {
  const folder = tempFolder({ "a/1.txt": "", "a/2.txt": "", "a.txt": "", "b/1.txt": "" });
  const { data } = await startServer({ folder });
  const list = async (earlier?) => (await data(LIST, { after: earlier?.pageInfo.endCursor })).documents;
  const first = await list();
  vi.mocked(readdir).mockClear();
  const second = await list(first);
  expect([...first.nodes, ...second.nodes].map(({ path }) => path)).toEqual(["a.txt", "a/1.txt", "a/2.txt", "b/1.txt"]);
  expect(readdir).not.toHaveBeenCalled();
  writeFileSync(join(folder, "c.txt"), "");
  expect((await list(second)).nodes).toEqual([{ path: "c.txt" }]);
  writeFileSync(join(folder, "d.txt"), "");
  expect((await list()).totalCount).toBe(6);
});

// Other systems refuse such names.
test.runIf(process.platform === "linux")("a name that is not UTF-8 is listed, read and confined", async () => {
  const folder = tempFolder({ "café.txt": "modern", "100%E9.txt": "literal" });
  const latin1 = (path) => Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(path, "latin1")]);
  mkdirSync(latin1("été"));
  writeFileSync(latin1("été/a.txt"), "inner");
  writeFileSync(latin1("café.txt"), "old");
  symlinkSync(join(tempFolder({ secret: "" }), "secret"), latin1("à.txt"));
  const { data, ask } = await startServer({ folder });
  expect((await data("{ documents { totalCount nodes { path text } } }")).documents).toEqual({
    totalCount: 4,
    nodes: [
      { path: "%E9t%E9/a.txt", text: "inner" },
      { path: "100%E9.txt", text: "literal" },
      { path: "caf%E9.txt", text: "old" },
      { path: "café.txt", text: "modern" },
    ],
  });
  expect(codesOf(await ask('{ document(source: { path: "%E0.txt" }) { text } }'))).toEqual(["FORBIDDEN"]);
});

test("a folder that cannot be read is named", async () => {
  const folder = tempFolder({ "a.txt": "", "locked/b.txt": "" });
  const real = (await vi.importActual<any>("node:fs/promises")).readdir;
  // Permissions would not stop a test that runs as root.
  vi.mocked(readdir).mockImplementation(async (path, options) => {
    if (String(path).includes("locked")) throw Object.assign(new Error("denied"), { code: "EACCES" });
    return real(path, options);
  });
  expect(await (await startServer({ folder })).ask("{ documents { totalCount } }")).toMatchObject({
    data: { documents: { totalCount: 1 } },
    extensions: { omissions: [{ code: "FORBIDDEN", document: "locked/" }] },
  });
  expect(await findInputs([folder])).toMatchObject([
    { name: "locked/", problem: { code: "FORBIDDEN" } },
    { name: "a.txt" },
  ]);
});
