import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MarkdownDocument, OverviewDocument, PageWordsDocument } from "../../schema/generated/client.ts";
import { book } from "../support/book.ts";
import { codesOf, startServer } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const pdf = await book(2);
const folder = tempFolder({
  "good.pdf": pdf,
  "empty.pdf": "",
  "garbage.pdf": Buffer.from(Array.from({ length: 999 }, (_, index) => (index * 37) % 251)),
  "truncated.pdf": pdf.subarray(0, 200),
  "locked.pdf": readFileSync("fixtures/cases/encrypted-user-password.pdf"),
  "drawing.xyz": Buffer.from([0, 1, 2, 3, 0, 0, 255]),
});
const { ask, data } = await startServer({ folder });
const PASSWORD = "grün-42";

test.each([
  ["empty.pdf", "MALFORMED", null],
  ["garbage.pdf", "MALFORMED", null],
  ["truncated.pdf", "MALFORMED", null],
  ["locked.pdf", "PASSWORD_REQUIRED", true],
  ["drawing.xyz", "UNSUPPORTED_FORMAT", null],
])("%s is %s, and the rest of the query answers", async (path, code, isEncrypted) => {
  const reply = await ask(`{
    bad: document(source: { path: "${path}" }) { name isEncrypted problem { code } text }
    good: document(source: { path: "good.pdf" }) { pageCount }
  }`);
  expect(reply.data).toEqual({
    bad: { name: path, isEncrypted, problem: { code }, text: null },
    good: { pageCount: 2 },
  });
  expect(reply.errors).toMatchObject([{ path: ["bad", "text"], extensions: { code } }]);
});

test("what a password opened is not served without it", async () => {
  const source = { path: "locked.pdf" };
  expect((await data(MarkdownDocument, { source, password: PASSWORD })).document?.markdown).toContain("Locker request");
  expect(codesOf(await ask(MarkdownDocument, { source }))).toEqual(["PASSWORD_REQUIRED", "PASSWORD_REQUIRED"]);
  expect((await ask(OverviewDocument, { source, password: "no" })).data.document?.problem?.code).toBe("WRONG_PASSWORD");
});

test("a locked page's URL works, and does not show the password", async () => {
  const { document } = await data(PageWordsDocument, { source: { path: "locked.pdf" }, password: PASSWORD });
  const { url } = document!.page!.render!;
  expect((await fetch(url)).status).toBe(200);
  expect(Buffer.from(url.split("/").at(-1)!, "base64url").includes(PASSWORD)).toBe(false);
});

test("pages out of range are null or left out, with no error", async () => {
  const { document } = await data(`{ document(source: { path: "good.pdf" }) {
    zero: page(number: 0) { number } three: page(number: 3) { number }
    tail: pages(from: 2, to: 9) { number } none: pages(from: 5) { number } } }`);
  expect(document).toEqual({ zero: null, three: null, tail: [{ number: 2 }], none: [] });
});
