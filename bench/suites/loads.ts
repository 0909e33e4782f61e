import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { get, type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { makeBook, makeGrid, makeLargeScan, makeMbox } from "../inputs/big.ts";
import { makeCsv } from "../inputs/office.ts";
import { times } from "../inputs/times.ts";
import { MIB } from "../processes.ts";
import { type Body, bodyFor, checked, FOLDER, jsonBody, ofDocument, place, type Server, salted } from "../server.ts";

/** Makes its inputs, and gives what is measured: a run that resolves with each request's outcome. */
type Load = (server: Server) => Promise<() => Promise<string[]>>;

const WORDS = "pages { words { ...W } }";
const FRAGMENT = "fragment W on Word { text x0 top x1 bottom }";
const UNREAD_MS = 4000;
/** makeCsv's scale for a megabyte. */
const CSV_MB = 7.55;

/** An answer may be too long for one string, so its codes are looked for in each piece. */
async function outcomeOf(response: IncomingMessage): Promise<string> {
  let code: string | undefined;
  for await (const piece of response as AsyncIterable<Buffer>) {
    const at = code ? -1 : piece.indexOf('"code":"');
    if (at >= 0) code = piece.toString("latin1", at, at + 50).split('"')[3];
  }
  return code ?? "answered";
}

function all({ open }: Server, bodies: Body[]): () => Promise<string[]> {
  return () => Promise.all(bodies.map((body) => open(body, { accept: "*/*" }).then(outcomeOf)));
}

function query(name: string, make: () => Uint8Array, fields: string): Load {
  return async (server) => all(server, [await bodyFor(ofDocument(fields), { name, bytes: make() })]);
}

function library(nodes: string): Load {
  return async (server) => {
    const book = { name: "book.pdf", bytes: makeBook(1000) };
    for (let copy = 0; copy < 20; copy++) place(salted(book, copy));
    return all(server, [jsonBody(`{ documents(glob: "*-book.pdf") { ${nodes} { ${WORDS} } } } ${FRAGMENT}`)]);
  };
}

function uploads(count: number, transport: "base64" | "upload"): Load {
  return async (server) => {
    const file = { name: "scan.pdf", bytes: makeLargeScan(62) };
    const bodies = times(count, (salt) => bodyFor(ofDocument("pageCount"), salted(file, salt), transport));
    return all(server, await Promise.all(bodies));
  };
}

async function store({ send }: Server, name: string, bytes: Uint8Array): Promise<{ id: string; downloadUrl: string }> {
  const mutation = "mutation ($source: Source!) { storeDocument(source: $source) { id downloadUrl } }";
  return Object.values(checked(await send(await bodyFor(mutation, { name, bytes }))).data as object)[0];
}

async function leaveUnread(responses: Promise<IncomingMessage>[]): Promise<string[]> {
  const started = await Promise.all(responses.map(async (response) => (await response).on("error", () => {})));
  await sleep(UNREAD_MS);
  return started.map((response) => `status ${response.destroy().statusCode}`);
}

const FOUR_PAGES = "pages(to: 4) { render(dpi: 50) { base64 } }";

export const LOADS: Record<string, Load> = {
  "20 books' words, streamed": library("nodes @stream"),
  "20 books' words": library("nodes"),
  "40 unread downloads of 59 MB": async (server) => {
    const { downloadUrl } = await store(server, "noise.bin", randomBytes(59_000_000));
    return () => leaveUnread(times(40, async () => (await once(get(downloadUrl, { agent: false }), "response"))[0]));
  },
  "40 unread answers of a book's words": async ({ open }) => {
    const body = await bodyFor(`${ofDocument(WORDS)} ${FRAGMENT}`, { name: "book.pdf", bytes: makeBook(1000) });
    await outcomeOf(await open(body));
    return () => leaveUnread(times(40, () => open(body)));
  },
  "an upload after nine stalled ones": async (server) => {
    const headers = { "content-type": "application/json", "content-length": 59_000_000 };
    for (let count = 0; count < 9; count++)
      request(server.url, { method: "POST", headers })
        .on("error", () => {})
        .write("{    ");
    return all(server, [await bodyFor(ofDocument("size"), { name: "a.bin", bytes: randomBytes(10 * MIB) }, "upload")]);
  },
  "6 base64 uploads of 60 MiB": uploads(6, "base64"),
  "8 multipart uploads of 60 MiB": uploads(8, "upload"),
  "rowCount of a 7.5 MB CSV": query("a.csv", () => makeCsv(7.5 * CSV_MB), "tables { rowCount }"),
  "cells of a 200,000-row xlsx": query("a.xlsx", () => makeGrid(200_000, 8), "tables { cells { row col value } }"),
  "20 chunks aliases on 3,000 pages": query(
    "a.pdf",
    () => makeBook(3000),
    times(20, (index) => `c${index}: chunks(maxChars: ${1000 + index}) { headings }`).join(" "),
  ),
  "200,000 elements": query(
    "a.md",
    () => Buffer.from("A line.\n\n".repeat(200_000)),
    "elements { kind text place { pageNumber } }",
  ),
  "50 stretches of 100,000 files": async ({ send }) => {
    for (let folder = 0; folder < 100; folder++) {
      mkdirSync(join(FOLDER, "tree", String(folder)), { recursive: true });
      for (let file = 0; file < 1000; file++) writeFileSync(join(FOLDER, "tree", String(folder), `${file}.txt`), "");
    }
    const list = "query ($after: String) { documents(after: $after) { nodes { path } pageInfo { endCursor } } }";
    return async () => {
      for (let count = 0, after: string | undefined; count < 50; count++) {
        const { data } = checked(await send(jsonBody(list, { after })));
        after = (data as { documents: { pageInfo: { endCursor: string } } }).documents.pageInfo.endCursor;
      }
      return ["answered"];
    };
  },
  "text of a 100 MB CSV": query("a.csv", () => makeCsv(100 * CSV_MB), "text"),
  "search of a 100 MB CSV": query("a.csv", () => makeCsv(100 * CSV_MB), 'search(query: "Item 999999") { context }'),
  "text of a 300,000 x 10 xlsx": query("a.xlsx", () => makeGrid(300_000, 10), "text"),
  "text of a 19 MB mbox of 12,000 messages": query("a.mbox", () => makeMbox(12_000, 19), "text"),
  "titles of a 200 MB mbox of 20,000 messages": query(
    "a.mbox",
    () => makeMbox(20_000, 200),
    "children { metadata { title } }",
  ),
  "four pages of a 300 MB scan": query("a.pdf", () => makeLargeScan(300), FOUR_PAGES),
  "four pages of a stored 300 MB scan": async (server) => {
    const { id } = await store(server, "a.pdf", makeLargeScan(300));
    return all(server, [jsonBody(ofDocument(FOUR_PAGES), { source: { id } })]);
  },
};
