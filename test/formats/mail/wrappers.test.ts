import fc from "fast-check";
import { expect, test } from "vitest";
import { QuireError } from "../../../src/model/problem.ts";
import { fixture, msgOf, openFile, textsOf } from "../../support/read-file.ts";

const long = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const wide = (text: string) => Buffer.from(`${text}\0`, "utf16le");
const sized = (data: Buffer) => Buffer.concat([long(1), long(data.length), data, Buffer.alloc(-data.length & 3)]);
const properties = (...list: [number, Buffer][]) =>
  Buffer.concat([long(list.length), ...list.flatMap(([tag, value]) => [long(tag), value])]);
const tnefOf = (...attributes: [number, number, Buffer][]) =>
  Buffer.concat([
    Buffer.from("789f3e220100", "hex"),
    ...attributes.flatMap(([level, id, data]) => [
      Buffer.of(level),
      long(id),
      long(data.length),
      data,
      Buffer.alloc(2),
    ]),
  ]);

const NAMED = Buffer.concat([Buffer.alloc(16), long(1), long(4), wide("a"), long(7)]);
const WINMAIL = tnefOf(
  [1, 0x9007, long(1251)],
  [1, 0x8004, Buffer.from("cfe0f0eeec00", "hex")],
  [1, 0x9003, properties([0x80000003, NAMED], [0x10130102, sized(Buffer.from("<p>Ferry at noon.</p>"))])],
  [2, 0x9002, Buffer.alloc(14)],
  [2, 0x8010, Buffer.from("FEES~1.CSV\0")],
  [2, 0x800f, Buffer.from("North,12")],
  [2, 0x9005, properties([0x3707001f, sized(wide("fees für März.csv"))])],
  [2, 0x9002, Buffer.alloc(14)],
  [2, 0x9005, properties([0x3701000d, sized(Buffer.concat([Buffer.alloc(16), tnefOf()]))])],
);
const mailWith = (body: string, type: string, file: Buffer) =>
  `Subject: Tide\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\n${body}\n--b\nContent-Type: ${type}\nContent-Transfer-Encoding: base64\n\n${file.toString("base64")}\n--b--\n`;
const pathsOf = async (name: string, content: string | Buffer) =>
  (await (await openFile(name, content)).members!()).map(({ path }) => path);
const signature = (name: string) => Buffer.from(fixture(name).toString().split("\n\n")[1], "base64");

test("a winmail.dat on its own is a message", async () => {
  expect(await textsOf("winmail.dat", WINMAIL)).toEqual([
    "Subject: Паром",
    "Attachments: fees für März.csv, message.tnef",
    "Ferry at noon.",
  ]);
});

test.each([
  ["", ["Ferry at noon."]],
  ["Ferry at\nnoon.", ["Ferry at noon."]],
  ["Scanned by the gateway.", ["Scanned by the gateway.", "Ferry at noon."]],
])("winmail.dat beside the body %j gives its body once, and its files", async (body, texts) => {
  const mail = mailWith(body, "application/octet-stream; name=WINMAIL.DAT", WINMAIL);
  expect((await textsOf("a.eml", mail)).slice(2)).toEqual(texts);
  expect(await pathsOf("a.eml", mail)).toEqual(["fees für März.csv", "message.tnef"]);
});

test("the wrapped file of the case is a member", async () => {
  const mail = await openFile("a.eml", fixture("cases/winmail.eml"));
  expect(await mail.members!()).toMatchObject([{ path: "packing.txt" }]);
  expect(Buffer.from(await mail.readMember!(0)).toString()).toContain("Four crates of roof tiles");
});

test("a damaged winmail.dat stays a member, and is MALFORMED", async () => {
  const cut = WINMAIL.subarray(0, 70);
  expect(await pathsOf("a.eml", mailWith("", "application/ms-tnef; name=winmail.dat", cut))).toEqual(["winmail.dat"]);
  await expect(openFile("winmail.dat", cut)).rejects.toMatchObject({ code: "MALFORMED" });
});

test.each(["mail/signed.eml", "mail/signed-streamed.eml"])("%s gives what was signed", async (name) => {
  expect(await textsOf("a.eml", fixture(name))).toEqual(["Subject: Tide", "Attachments: fees.csv", "Ferry at noon."]);
  const outlook = msgOf({ "001A001F": Buffer.from("IPM.Note.SMIME", "utf16le") }, signature(name));
  expect((await textsOf("a.msg", outlook)).at(-1)).toBe("Ferry at noon.");
});

test("an encrypted message that does not say so is PASSWORD_REQUIRED", async () => {
  const mail =
    "Subject: a\nContent-Type: application/x-pkcs7-mime\nContent-Transfer-Encoding: base64\n\nMIAGCSqGSIb3DQEHAw==";
  await expect(openFile("a.eml", mail)).rejects.toMatchObject({ code: "PASSWORD_REQUIRED" });
});

test("a wrapper with a changed byte is read or refused with a code", async () => {
  const wrappers = fc.constantFrom<[string, Buffer]>(
    ["application/ms-tnef", WINMAIL],
    ["application/pkcs7-mime", signature("mail/signed-streamed.eml")],
  );
  const property = fc.asyncProperty(wrappers, fc.nat(), fc.nat(255), async ([type, file], at, byte) => {
    const changed = Buffer.from(file).fill(byte, at % file.length, (at % file.length) + 1);
    await textsOf("a.eml", mailWith("", type, changed)).then(
      (texts) => expect(texts[0]).toBe("Subject: Tide"),
      (error) => expect(error).toBeInstanceOf(QuireError),
    );
  });
  await fc.assert(property, { seed: 1 });
});
