import { expect, test } from "vitest";
import { fixture, msgOf, openFile, textsOf } from "../../support/read-file.ts";

const MESSAGE = fixture("message.eml").toString();

test("a message gives headers as metadata and attachments as members", async () => {
  const mail = await openFile("a.eml", MESSAGE);
  expect(await mail.metadata!()).toMatchObject({
    title: "Café and fees",
    author: "Harbour office <office@example.com>",
    createdAt: "2024-03-05T09:30:00Z",
    entries: expect.arrayContaining([{ key: "To", value: "Crew <crew@example.com>" }]),
  });
  expect(await mail.members!()).toEqual([{ path: "fees.csv", size: 30 }]);
  expect(Buffer.from(await mail.readMember!(0)).toString()).toContain("North,12");
});

test.each([
  ["as sent", MESSAGE],
  ["with Unix line ends", MESSAGE.replaceAll("\r", "")],
  ["with a byte order mark", `\ufeff${MESSAGE}`],
  ["as UTF-16", Buffer.from(MESSAGE, "utf16le")],
  ["from a mailbox", `From office@example.com Tue Mar  5 10:30:00 2024\r\n${MESSAGE}`],
])("a message %s has its subject, parties and body", async (_, content) => {
  expect(await textsOf("a.eml", content)).toEqual([
    "Subject: Café and fees",
    "From: Harbour office <office@example.com>\nTo: Crew <crew@example.com>\nDate: Tue, 5 Mar 2024 10:30:00 +0100\nAttachments: fees.csv",
    "The new fees are attached.",
    "They start in April",
  ]);
});

test("a forwarded message with no name is a member of its own type", async () => {
  const mail = await openFile(
    "a.eml",
    `Subject: Fwd\nContent-Type: multipart/mixed; boundary=b\n\n--b\nContent-Type: message/rfc822\n\n${MESSAGE}\n--b--\n`,
  );
  expect(await mail.members!()).toMatchObject([{ path: "attachment-1.eml" }]);
});

test.each([
  ["no headers here", "MALFORMED"],
  ["Subject: a\nContent-Type: application/pkcs7-mime; smime-type=enveloped-data\n\nMIAG", "PASSWORD_REQUIRED"],
])("%j is %s", async (content, code) => {
  await expect(openFile("a.eml", content)).rejects.toMatchObject({ code });
});

test("an Outlook message reads like any other", async () => {
  expect(await textsOf("a.msg", msgOf())).toEqual([
    "Subject: Café",
    "From: Office <office@example.com>\nTo: Crew\nAttachments: fees.csv",
    "Ferry at noon.",
  ]);
  const mail = await openFile("a.msg", msgOf());
  expect(await mail.members!()).toEqual([{ path: "fees.csv", size: 8 }]);
  expect(Buffer.from(await mail.readMember!(0)).toString()).toBe("North,12");
});

test("an Outlook body may be only RTF, or 8-bit text", async () => {
  const rtf = String.raw`{\rtf1 Caf\'e9 at noon.}`;
  const header = Buffer.from("\0\0\0\0\0\0\0\0MELA\0\0\0\0");
  header.writeUInt32LE(rtf.length + 12, 0);
  header.writeUInt32LE(rtf.length, 4);
  for (const body of [
    { "10090102": Buffer.concat([header, Buffer.from(rtf)]) },
    { "1000001E": Buffer.from("Café at noon.", "latin1") },
  ]) {
    expect((await textsOf("a.msg", msgOf(body))).at(-1)).toBe("Café at noon.");
  }
});

test("a multipart message with no parts keeps its body, and one with empty parts has none", async () => {
  const head = "Subject: Tide\nContent-Type: multipart/mixed; boundary=b\n\n";
  expect(await textsOf("a.eml", `${head}Ferry at noon.`)).toEqual(["Subject: Tide", "Ferry at noon."]);
  expect(await textsOf("a.eml", `${head}--b\n\n\n--b--\n`)).toEqual(["Subject: Tide"]);
});

test.each(["a.mbox", "Inbox"])("the mailbox %s has a member for each message", async (name) => {
  const envelope = "From office@example.com Tue Mar  5 10:30:00 2024\n";
  const mailbox = await openFile(
    name,
    `${envelope}${MESSAGE}\n${envelope}Subject: Two\n\n>From here\nFrom May 2024\non\n`,
  );
  expect(await mailbox.members!()).toMatchObject([{ path: "message-1.eml" }, { path: "message-2.eml" }]);
  expect(await textsOf("a.eml", await mailbox.readMember!(1))).toEqual([
    "Subject: Two",
    "From here\nFrom May 2024\non",
  ]);
});

test("an encrypted Outlook message is PASSWORD_REQUIRED", async () => {
  const message = msgOf(
    { "001A001F": Buffer.from("IPM.Note.SMIME", "utf16le") },
    Buffer.from("308006092a864886f70d010703", "hex"),
  );
  await expect(openFile("a.msg", message)).rejects.toMatchObject({ code: "PASSWORD_REQUIRED" });
});

test.each([
  ["cid:Chart%401", "Content-ID: <chart@1>"],
  ["https://example.com/chart.png", "Content-Location: https://example.com/chart.png"],
])("the picture at %s is a figure with the attachment as its asset", async (url, header) => {
  const html = `<p>Before</p><img src="${url}" alt="Fees by month"><p>After</p>`;
  const mail = await openFile(
    "a.eml",
    `Subject: a\nContent-Type: multipart/related; boundary=b\n\n--b\nContent-Type: text/html\n\n${html}\n--b\nContent-Type: image/png\n${header}\n\npixels\n--b--\n`,
  );
  const figure: any = (await mail.tree!())[2];
  expect(figure).toMatchObject({ kind: "figure", description: "Fees by month", source: { kind: "asset" } });
  expect(Buffer.from(await mail.readAsset!(figure.source.id)).toString()).toBe("pixels");
});
