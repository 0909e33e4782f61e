import { expect, test } from "vitest";
import { fixture, openFile, textsOf } from "../../support/read-file.ts";

const latin1 = (text: string) => Buffer.from(text, "latin1");

test.each([
  ["windows-1252", "\x93\x80 5\x94", "“€ 5”"],
  ["iso-8859-1", "it\x92s", "it’s"],
  ["ks_c_5601-1987", "\x8c\x63\xb9\xe6", "똠방"],
  ["cp949", "\x8c\x63\xb9\xe6", "똠방"],
])("%s is read in a subject and a body", async (charset, raw, text) => {
  const decoder = TextDecoder;
  const subject = `=?${charset}?B?${latin1(raw).toString("base64")}?=`;
  const mail = latin1(`Subject: ${subject}\nContent-Type: text/plain; charset=${charset}\n\n${raw}`);
  expect(await textsOf("a.eml", mail)).toEqual([`Subject: ${text}`, text]);
  expect(TextDecoder).toBe(decoder);
});

test("an attachment has its declared charset, unless it plainly is UTF-8", async () => {
  const declared = await openFile("a.eml", fixture("cases/attachment-charset.eml"));
  expect(await declared.members!()).toMatchObject([{ path: "über.csv", charset: "iso-8859-2" }]);
  const mislabelled = await openFile(
    "a.eml",
    "Subject: a\nContent-Type: text/csv; charset=us-ascii; name=fees\n\nŁódź",
  );
  expect(await mislabelled.members!()).toMatchObject([{ path: "fees", type: "csv", charset: undefined }]);
});

test("control characters are left out of headers, names and the body", async () => {
  const mail =
    'Subject: =?utf-8?Q?Ti=00de?=\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\nFer\x01ry\n--b\nContent-Type: text/csv; name="=?utf-8?Q?a=07.csv?="\n\n1\n--b--';
  const reader = await openFile("a.eml", mail);
  expect((await reader.metadata!()).title).toBe("Tide");
  expect(await reader.members!()).toMatchObject([{ path: "a.csv" }]);
  expect(await textsOf("a.eml", mail)).toEqual(["Subject: Tide", "Attachments: a.csv", "Ferry"]);
});

test.each([
  ["padded base64", "=?utf-8?B?R3LD?= =?utf-8?B?vMM=?= =?utf-8?B?n2U=?=", "Grüße"],
  ["Q, with the charset spelled two ways", "=?UTF-8?Q?Gr=C3?= =?utf-8?Q?=BC=C3=9Fe?=", "Grüße"],
  ["base64 and Q", "=?utf-8?b?R3LDvMM=?= =?utf-8?q?=9Fe?=", "Grüße"],
  ["Shift JIS", "=?shift_jis?B?kw==?= =?shift_jis?B?+pZ7?=", "日本"],
])("a character split between words of %s is whole in a subject and in names", async (_, words, text) => {
  const headers = `From: ${words} <a@example.com>\nSubject: ${words.replace(" ", "\n ")}\n`;
  expect((await textsOf("a.eml", `${headers}\nHello`)).join("\n")).toMatch(
    new RegExp(`^(?=.*From: ${text} )(?=.*Subject: ${text}\n)`, "s"),
  );
  const attached = await openFile("a.eml", `${headers}Content-Type: text/csv; name="${words}"\n\n1`);
  expect(await attached.members!()).toMatchObject([{ path: text }]);
});
