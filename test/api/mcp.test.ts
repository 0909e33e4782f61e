import { readFileSync } from "node:fs";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import sharp from "sharp";
import { expect, test } from "vitest";
import { book } from "../support/book.ts";
import { CLI, startServer } from "../support/server.ts";
import { cleanUps, tempFolder } from "../support/temp-folder.ts";

const LINES = Array.from({ length: 3000 }, (_, index) => `Line ${index} of the long note`);
const copied = ["report.pdf", "bundle.zip", "budget.xlsx", "handbook.docx", "cases/encrypted-user-password.pdf"];
const folder = tempFolder({
  ...Object.fromEntries(copied.map((path) => [path, readFileSync(`fixtures/${path}`)])),
  "book.pdf": await book(70),
  "long.md": LINES.join("\n"),
  "picture.eml": `Content-Type: multipart/related; boundary=b\r\n\r\n--b\r\nContent-Type: text/html\r\n\r\n<p>See<p><img src="cid:p">\r\n--b\r\nContent-Type: image/png\r\nContent-ID: <p>\r\nContent-Transfer-Encoding: base64\r\n\r\n${(
    await sharp({ create: { width: 60, height: 30, channels: 3, background: "blue" } })
      .png()
      .toBuffer()
  ).toString("base64")}\r\n--b--\r\n`,
});
const { origin } = await startServer({ folder, token: "sesame" });

async function connect(transport) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  cleanUps.push(() => client.close());
  return client;
}
const overHttp = (headers) => new StreamableHTTPClientTransport(new URL(`${origin}/mcp`), { requestInit: { headers } });
const client = await connect(overHttp({ authorization: "Bearer sesame" }));
const call = (name, args): Promise<any> => client.callTool({ name, arguments: args });
const text = async (name, args) => (await call(name, args)).content[0].text;

/** Follows each answer's own note to the next. */
async function allOf(name, args) {
  const answers: string[] = [];
  for (let changes: object | undefined = {}; changes; ) {
    const [, answer, more] = /^(.*?)(?:\n?\[There is more\. Call this tool again with (\{.*\}),.*)?$/s.exec(
      await text(name, { ...args, ...changes }),
    )!;
    answers.push(answer);
    changes = more ? JSON.parse(more) : undefined;
  }
  return answers;
}

test("the tools are few, and only read", async () => {
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual([
    "list_documents",
    "get_outline",
    "read_document",
    "search",
    "get_tables",
    "get_image",
  ]);
  expect(tools.every(({ annotations }) => annotations?.readOnlyHint)).toBe(true);
});

test("it is behind the token, and takes no form", async () => {
  await expect(connect(overHttp({}))).rejects.toThrow();
  const headers = {
    authorization: "Bearer sesame",
    "content-type": "text/plain",
    accept: "application/json, text/event-stream",
  };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" });
  expect((await fetch(`${origin}/mcp`, { method: "POST", headers, body })).status).toBe(415);
  expect((await fetch(`${origin}/mcp`, { method: "POST", body })).status).toBe(401);
});

test("a member that an outline names can be read by its id", async () => {
  expect(await text("list_documents", { glob: "*.zip" })).toMatch(/^Files that match: 1\n"bundle.zip", \d+ bytes$/);
  const [, id] = /id (\S+)/.exec(await text("get_outline", { path: "bundle.zip" }))!;
  expect((await call("read_document", { id })).isError).toBeFalsy();
  expect(await text("get_outline", { path: "report.pdf" })).toMatch(/Pages: 4\n.*^- .* \(page \d\)/ms);
  expect(await text("get_outline", { path: "handbook.docx" })).toMatch(/^ {2}- \w/m);
});

test("long answers say how to get the rest, and lose nothing", async () => {
  const pages = await allOf("read_document", { path: "book.pdf", from: 3, to: 25 });
  expect(
    pages
      .join("")
      .match(/(?<=Leaf )\d+/g)
      ?.map(Number),
  ).toEqual(Array.from({ length: 23 }, (_, index) => index + 3));
  const parts = await allOf("read_document", { path: "long.md" });
  expect([parts.length > 2, parts.join("")]).toEqual([true, LINES.join("\n")]);
  const hits = await allOf("search", { query: "leaf", glob: "book.pdf" });
  expect(hits.join("\n").match(/\(page \d+\)/g)).toHaveLength(70);
});

test("tables and images", async () => {
  expect(await text("get_tables", { path: "budget.xlsx" })).toMatch(/^Table 1 \(sheet ".+"\)/);
  expect(await text("get_tables", { path: "book.pdf", page: 2 })).toBe("No tables.");
  for (const args of [
    { path: "report.pdf", page: 2 },
    { path: "picture.eml", figure: 1 },
  ]) {
    const [{ data, mimeType }] = (await call("get_image", { ...args, width: 50 })).content;
    expect([mimeType, (await sharp(Buffer.from(data, "base64")).metadata()).width]).toEqual(["image/png", 50]);
  }
});

test.each([
  ["read_document", { path: "../secret" }, "FORBIDDEN"],
  ["read_document", {}, "BAD_INPUT"],
  ["read_document", { path: "book.pdf", from: 71 }, "BAD_INPUT"],
  ["get_tables", { path: "cases/encrypted-user-password.pdf" }, "PASSWORD_REQUIRED"],
  ["get_image", { path: "book.pdf", page: 1, figure: 1 }, "NOT_FOUND"],
])("%s with %j is %s", async (name, args, code) => {
  const { isError, content } = await call(name, args);
  expect([isError, content[0].text.split(":")[0]]).toEqual([true, code]);
});

test("a search names the files that it could not read", async () => {
  const { content } = await call("search", { query: "locker", glob: "cases/*" });
  expect(content.map((each) => each.text).join("\n")).toMatch(
    /^No hits\.\n.*encrypted-user-password\.pdf.*PASSWORD_REQUIRED/s,
  );
});

test("`quire mcp` serves the same on stdio", async () => {
  const local = await connect(new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp", folder] }));
  const { content }: any = await local.callTool({
    name: "read_document",
    arguments: { path: "book.pdf", from: 2, to: 2 },
  });
  expect(content).toEqual([{ type: "text", text: "[Page 2 of 70]\n\nLeaf 2 of the book" }]);
});
