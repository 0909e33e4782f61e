import { expect, test } from "vitest";
import { mp3Of, openFile, textsOf } from "../../support/read-file.ts";

test("tags are metadata and text", async () => {
  const song = mp3Of({ TIT2: "Café shanty", TPE1: "The crew", TALB: "Tides" });
  expect(await (await openFile("a.mp3", song)).metadata!()).toMatchObject({
    title: "Café shanty",
    author: "The crew",
    subject: "Tides",
  });
  expect(await textsOf("a.mp3", song)).toEqual(["Café shanty", "The crew", "Tides"]);
});

test("a file with neither audio nor tags is MALFORMED", async () => {
  await expect(openFile("a.mp3", "not a song")).rejects.toMatchObject({ code: "MALFORMED" });
});
