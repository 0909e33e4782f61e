import fc from "fast-check";
import { expect, test } from "vitest";
import { fixture, openFile } from "../../support/read-file.ts";

const ENVELOPE = "From a@example.com Tue Mar  5 10:00:00 2024\n";
const message = (body: string, headers = "") => `From: a@example.com\nSubject: Tide\n${headers}\n${body}\n`;

async function messagesOf(content: string | Uint8Array, name = "a.mbox") {
  const mailbox = await openFile(name, content);
  const members = await mailbox.members!();
  const files = await Promise.all(members.map((_, index) => mailbox.readMember!(index)));
  expect(members.map(({ size }) => size)).toEqual(files.map(({ length }) => length));
  return files.map((file) => Buffer.from(file).toString());
}

test.each([
  "From - Sat Apr 12 2025 15:59:28\n",
  "From 179@xxx Tue Mar 05 10:00:00 +0000 2024\n",
  "From MAILER-DAEMON Tue Mar  5 10:00 CET 2024\r\n",
  "From a@example.com\n",
  "From \r\n",
  `${ENVELOPE}>From - Sat Apr 12 2025 15:59:28\n`,
])("%j starts a message", async (envelope) => {
  const messages = [message("one"), message("two")];
  expect(await messagesOf(envelope + messages.join(envelope), "Inbox")).toEqual(messages);
});

test.each([
  "From the 2023 report:\nhttps://example.com/r",
  "From 10:00 on 5 March 2024\nNote: bring boots",
  "From our archive of 2019\nFrom: b@example.com\nTo: c@example.com",
  "From Anna\nSubject: boots",
])("%j in a body does not", async (body) => {
  expect(await messagesOf(ENVELOPE + message(body))).toEqual([message(body)]);
});

test("an unquoted message inside another stays there, by its stated length or its part", async () => {
  const inner = ENVELOPE + message("inner");
  const multipart = 'Content-Type: multipart/mixed;\n boundary="b"\n';
  for (const outer of [
    message(inner, `Content-Length: ${inner.length}\n`),
    message(`--b\n\n${inner}\n--b--`, multipart),
  ]) {
    expect(await messagesOf(ENVELOPE + outer + ENVELOPE + outer)).toEqual([outer, outer]);
  }
  const messages = [message("--b\n\ncut", multipart), message("--b\n\nall\n--b--", `${multipart}Content-Length: 2\n`)];
  expect(await messagesOf(ENVELOPE + messages.join(ENVELOPE))).toEqual(messages);
});

test("the cases split as a mail program splits them", async () => {
  expect(await messagesOf(fixture("cases/mbox-from-in-body.mbox"))).toHaveLength(1);
  expect(await messagesOf(fixture("cases/mbox-quoted-separator.mbox"))).toHaveLength(2);
});

test("quoted messages come back as they were", async () => {
  const line = fc.constantFrom("", "text", "From ", ">From here", ENVELOPE.trim(), "Subject: a", "To: b");
  const bodies = fc.array(fc.array(line), { minLength: 1 });
  const property = fc.asyncProperty(bodies, async (lines) => {
    const messages = lines.map((body) => message(body.join("\n")));
    const file = messages.map((text) => ENVELOPE + text.replace(/^>*From /gm, ">$&")).join("");
    expect(await messagesOf(file)).toEqual(messages);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});
