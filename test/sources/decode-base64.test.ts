import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { decodeBase64 } from "../../src/sources/decode-base64.ts";

const bytes = randomBytes(2_000_002);
const plain = bytes.toString("base64");

test.each([
  ["plain", plain],
  ["wrapped in lines", `${plain.replace(/.{75}/g, "$&\r\n")}\n`],
  ["URL-safe and unpadded", bytes.toString("base64url")],
  ["a data URL", `data:application/pdf;base64,${plain}`],
])("base64 of several pieces that is %s", async (_, text) => {
  expect(bytes.equals(await decodeBase64(text))).toBe(true);
});

test("a stray character in a later piece is refused", async () => {
  await expect(decodeBase64(`${plain.slice(0, 1_500_000)}!!!!${plain.slice(1_500_000)}`)).rejects.toThrow(
    "not valid base64",
  );
});
