import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRuninfo } from "../../../src/formats/filters/parse-runinfo.ts";
import { FILTER_OUTPUTS } from "../../../src/model/file-filter.ts";

const KEYS = [
  "documentstype: PNG",
  "comment: note: prints the size",
  'command: identify -format "Geometry: %wx%h, format: %m" "" a"b c" #file info:',
  "outputformat: text",
  "outputtype: stdio",
  "filtertype: exeoc",
  "attrwhitelist: a, b",
];

test.each([" ", "\t", "\n", "\r\n", "\r", " \n\n  "])("reads a section whose keys are separated by %j", (separator) => {
  const command = ["identify", "-format", "Geometry: %wx%h, format: %m", "", "ab c", "#file", "info:"];
  expect(parseRuninfo(`# size\n${KEYS.join(separator)}`)).toEqual({
    sections: [{ line: 2, type: "png", command, output: "text" }],
    warnings: [],
  });
});

test("a key on its own line keeps the whole line", () => {
  const { sections } = parseRuninfo("documentstype:.a\nCommand : echo format: text\noutputformat: HTML");
  expect(sections).toEqual([{ line: 1, type: "a", command: ["echo", "format:", "text"], output: "html" }]);
});

test.each([
  ["documentstype: a\nformat: text\ncolour: red", 3, 'unknown key "colour"', 1],
  ["documentstype: a command: cat colour: red outputformat: text", 1, 'unknown key "colour"', 1],
  ["documentstype: a\n # indented\nformat: text", 2, "key: value", 1],
  ["documentstype: a\nformat: text\nformat: html", 3, "second", 1],
  ["command: cat", 1, "before any documentstype", 0],
  ["\ndocumentstype: a\nfiltertype: perlplugin\ncommand: a.pm", 2, "perlplugin", 0],
  ["documentstype: ../a\nformat: text", 1, "one file extension", 0],
  ["documentstype: a\noutputformat: text", 1, "no command", 0],
  ['documentstype: a\ncommand: cat "#file', 1, "unclosed quote", 0],
  ...["| head", "|head", "> out", ">>out", "2>/dev/null", "< in", "&& ls"].map(
    (rest): [string, number, string, number] => [
      `documentstype: a\ncommand: cat #file ${rest}\noutputformat: text`,
      1,
      "no shell runs it",
      0,
    ],
  ),
  ["documentstype: a\ncommand: cat\noutputformat: pdf", 1, "outputformat must be", 0],
])("warns of %j", (text, line, words, kept) => {
  const { sections, warnings } = parseRuninfo(`${text}\ndocumentstype: next format: text`);
  expect(warnings).toEqual([{ line, message: expect.stringContaining(words) }]);
  expect(sections).toHaveLength(kept + 1);
});

test("a shell's sign that is quoted, or inside an argument, is an argument", () => {
  const { sections } = parseRuninfo('documentstype: a\ncommand: x "a | b" ">" 800x800> a|b\noutputformat: text');
  expect(sections[0].command).toEqual(["x", "a | b", ">", "800x800>", "a|b"]);
});

test("mutated files give only usable sections, and never harm the next one", () => {
  const samples = readdirSync("filters").map((name) => readFileSync(`filters/${name}/runinfo`, "utf8"));
  const insertion = fc.oneof(fc.constantFrom('"', "\n", " ", ":", "#", "/", ...KEYS), fc.string({ unit: "binary" }));
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(20), insertion));
  const property = fc.property(fc.constantFrom(...samples, KEYS.join(" ")), edits, (text, changes) => {
    for (const [at, cut, added] of changes) {
      const start = at % (text.length + 1);
      text = text.slice(0, start) + added + text.slice(start + cut);
    }
    const { sections } = parseRuninfo(`${text}\ndocumentstype: last format: text`);
    expect(sections.at(-1)).toMatchObject({ type: "last", command: [] });
    for (const { type, command, output } of sections) {
      expect(type).toMatch(/^[^\s/\\.\0]+$/);
      expect(command[0]).not.toBe("");
      expect(FILTER_OUTPUTS).toContain(output);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
