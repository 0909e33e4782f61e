import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Rotation } from "../../src/model/geometry.ts";
import { edges, onePage, text } from "../support/pdf.ts";
import { farthestApart } from "../support/pixels.ts";
import { tempFolder } from "../support/temp-folder.ts";
import { LINES, layered, recognized, SCRIPTS } from "../support/text-layer.ts";

const path = join(tempFolder(), "file.pdf");

/** What a program prints for the file, once it has made no complaint. */
function run(bytes: Uint8Array, program: string, ...args: string[]) {
  writeFileSync(path, bytes);
  const { stdout, stderr, status } = spawnSync(program, args);
  expect([status, String(stderr)]).toEqual([0, ""]);
  return stdout;
}

function popplerWords(bytes: Uint8Array, password = "") {
  const html = String(run(bytes, "pdftotext", "-upw", password, "-cropbox", "-bbox", path, "-"));
  const matches = html.matchAll(/<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g);
  return Array.from(matches, (match) => ({ text: match[5], edges: match.slice(1, 5).map(Number) }));
}

test.each([
  ["", 0, 0],
  ["/Rotate 90", 0, 0],
  ["/Rotate 270 /CropBox [30 10 380 290]", 90, 0],
  ["", 180, 0],
  ["", 0, 3],
  ["/Rotate 180", 270, -6],
])(
  "poppler finds each word in its place on a page with '%s', turned %i and leaning %i",
  async (page, rotation, lean) => {
    const source = onePage("9 9 60 20 re f", { page });
    const words = recognized(LINES, { rotation: rotation as Rotation, lean });
    const copy = await layered(source, words);
    run(copy, "qpdf", "--check", path);
    const found = popplerWords(copy);
    expect(found).toHaveLength(words.length);
    for (const word of words) {
      // poppler gives a leaning word a level box, at the height of its first letter.
      const slack = 0.1 + (word.text.length * Math.abs(lean)) / 15;
      expect(farthestApart(found.find(({ text }) => text === word.text)!.edges, edges(word))).toBeLessThan(
        slack + Math.abs(lean) / 5,
      );
    }
    const [before, after] = [source, copy].map((bytes) => run(bytes, "pdftoppm", "-gray", "-r", "50", path));
    expect(after.equals(before)).toBe(true);
  },
);

test.each([0, 2])("poppler finds words of any script, leaning %i", async (lean) => {
  const found = String(run(await layered(onePage(""), recognized(SCRIPTS, { lean })), "pdftotext", path, "-"));
  for (const word of SCRIPTS.join(" ").split(" ")) expect(found).toContain(word);
});

test.each([["128", "--use-aes=y"], ["256"]])(
  "a copy keeps its encryption (%s) and its restrictions",
  async (...strength) => {
    const locked = (...options: string[]) => {
      writeFileSync(path, onePage(text("0 -180 Td (Filed) Tj")));
      return execFileSync("qpdf", ["--encrypt", "user", "owner", ...strength, ...options, "--", path, "-"]);
    };
    const encryptionOf = (bytes: Uint8Array) =>
      String(run(bytes, "qpdf", "--show-encryption", "--password=user", path));
    const words = recognized(["Northwestern"]);
    const restricted = locked("--modify=annotate");
    await expect(layered(restricted, words, "user")).rejects.toMatchObject({ code: "FORBIDDEN" });
    for (const [source, password] of [
      [locked(), "user"],
      [restricted, "owner"],
    ] as const) {
      const copy = await layered(source, words, password);
      expect(encryptionOf(copy)).toBe(encryptionOf(source));
      expect(popplerWords(copy, "user").map(({ text }) => text)).toEqual(["Northwestern", "Filed"]);
    }
  },
);
