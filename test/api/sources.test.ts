import { createHash } from "node:crypto";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FolderDocument, OverviewDocument, StoreDocument } from "../../schema/generated/client.ts";
import { book } from "../support/book.ts";
import { codesOf, startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const pdf = Buffer.from(await book(2));
const root = tempFolder({
  "outside.txt": "secret",
  "served/a.pdf": pdf,
  "served/B.PDF": pdf,
  "served/sub/c (1).txt": "c",
  "served/.env": "secret",
  "served/.git/config": "secret",
});
const folder = join(root, "served");
symlinkSync(join(root, "outside.txt"), join(folder, "out.txt"));
symlinkSync(root, join(folder, "up"));
symlinkSync(".env", join(folder, "env.txt"));
symlinkSync("a.pdf", join(folder, "link.pdf"));
const { ask, data, url } = await startServer({ folder, data: join(folder, "data"), limits: { maxUploadBytes: 5000 } });
const paths = async (variables) => (await data(FolderDocument, variables)).documents!.nodes.map(({ path }) => path);

describe("path", () => {
  test.each([
    ["../outside.txt", "FORBIDDEN"],
    ["sub/../../outside.txt", "FORBIDDEN"],
    [join(folder, "a.pdf"), "FORBIDDEN"],
    ["out.txt", "FORBIDDEN"],
    ["up/outside.txt", "FORBIDDEN"],
    ["up/missing.txt", "FORBIDDEN"],
    [".env", "FORBIDDEN"],
    [".git/config", "FORBIDDEN"],
    ["env.txt", "FORBIDDEN"],
    ["data/store/secret", "FORBIDDEN"],
    ["missing.pdf", "NOT_FOUND"],
    ["a.pdf/b", "NOT_FOUND"],
    ["sub", "NOT_FOUND"],
    ["", "NOT_FOUND"],
    ["a\0.pdf", "BAD_INPUT"],
  ])("%j is %s", async (path, code) => {
    const reply = await ask(OverviewDocument, { source: { path } });
    expect([reply.data.document, codesOf(reply)]).toEqual([null, [code]]);
    expect(reply.errors![0].message).not.toContain(root);
  });

  test.each(["a.pdf", "./a.pdf", "sub/../a.pdf", "link.pdf"])("%s opens", async (path) => {
    expect((await data(OverviewDocument, { source: { path } })).document).toMatchObject({
      mediaType: "application/pdf",
      size: pdf.length,
      sha256: createHash("sha256").update(pdf).digest("hex"),
      pageCount: 2,
    });
  });

  test("is FORBIDDEN when no folder is served", async () => {
    const bare = await startServer({ folder: undefined });
    expect(codesOf(await bare.ask(OverviewDocument, { source: { path: "package.json" } }))).toEqual(["FORBIDDEN"]);
  });

  test("a file over the size limit is listed, with its problem", async () => {
    const small = await startServer({ folder, limits: { maxFileBytes: 10 } });
    const { documents } = await small.data(`{ documents(glob: "a.pdf") { nodes { mediaType problem { message } } } }`);
    expect(documents.nodes).toEqual([
      { mediaType: "application/pdf", problem: { message: expect.stringContaining("--max-file-bytes") } },
    ]);
  });
});

describe("documents", () => {
  test("lists neither dotfiles, links that leave, nor stored documents", async () => {
    await data(StoreDocument, { source: { path: "a.pdf" } });
    expect(await paths({ glob: "**/*" })).toEqual(["B.PDF", "a.pdf", "link.pdf", "sub/c (1).txt"]);
  });

  test.each([
    ["*.pdf", ["B.PDF", "a.pdf", "link.pdf"]],
    ["**/*.{txt,md}", ["sub/c (1).txt"]],
    ["sub/c (1).txt", ["sub/c (1).txt"]],
    [".*", []],
    ["up/*", []],
  ])("matches %s", async (glob, expected) => {
    expect(await paths({ glob })).toEqual(expected);
  });

  test("pages through by cursor", async () => {
    const { documents } = await data(FolderDocument, { first: 2 });
    expect(documents).toMatchObject({ totalCount: 3, pageInfo: { hasNextPage: true } });
    expect(await paths({ after: documents!.pageInfo.endCursor })).toEqual(["link.pdf"]);
  });

  test.each([
    [{ glob: "../*" }, "FORBIDDEN"],
    [{ glob: "*a".repeat(20) }, "BAD_INPUT"],
    [{ first: -1 }, "BAD_INPUT"],
    [{ after: "no cursor!" }, "BAD_INPUT"],
  ])("refuses %j", async (variables, code) => {
    expect(codesOf(await ask(FolderDocument, variables))).toEqual([code]);
  });
});

describe("bytes in the request", () => {
  const base64 = pdf.toString("base64");

  test.each([
    ["plain", base64],
    ["wrapped", `${base64.replace(/.{76}/g, "$&\r\n")}\n`],
    ["URL-safe", pdf.toString("base64url")],
    ["as a data URL", `data:application/pdf;base64,${base64}`],
  ])("base64, %s", async (_, base64) => {
    const { document } = await data(OverviewDocument, { source: { base64 } });
    expect(document).toMatchObject({ size: pdf.length, pageCount: 2, name: null });
  });

  test.each([
    [{ base64: "%PDF-1.7 is not base64" }, "BAD_INPUT"],
    [{ base64: Buffer.alloc(5001).toString("base64") }, "LIMIT_EXCEEDED"],
    [{ upload: "a name" }, "BAD_INPUT"],
    [{ path: "a.pdf", base64 }, "BAD_INPUT"],
    [{}, "BAD_INPUT"],
  ])("bad source %#", async (source, code) => {
    expect(codesOf(await ask(String(OverviewDocument), { source }))).toEqual([code]);
  });

  test("an upload is read by its content, and its render has a URL", async () => {
    const body = new FormData();
    const query = `query ($file: File!) {
      document(source: { upload: $file }) { name text page(number: 2) { render(width: 60) { url height } } } }`;
    body.set("operations", JSON.stringify({ query, variables: { file: null } }));
    body.set("map", JSON.stringify({ 0: ["variables.file"] }));
    body.set("0", new File([pdf], "Bücher.doc"));
    const response = await fetch(url, { method: "POST", body, headers: { "x-graphql-yoga-csrf": "1" } });
    const { document } = (await response.json()).data;
    expect(document).toMatchObject({ name: "Bücher.doc", text: "Leaf 1 of the book\n\nLeaf 2 of the book" });
    const png = Buffer.from(await (await fetch(document.page.render.url)).arrayBuffer());
    expect([png.readUInt32BE(16), png.readUInt32BE(20), document.page.render.height]).toEqual([60, 40, 40]);
  });
});

test.each(["absent", "package.json"])("%s cannot be served as a folder", async (folder) => {
  await expect(startServer({ folder })).rejects.toThrow("There is no folder");
});
