import { expect, test } from "vitest";
import { runQuire } from "../support/server.ts";
import { tempFolder } from "../support/temp-folder.ts";

const quire = (...args: string[]) => runQuire(["filters", ...args]);

const GOOD = {
  "copy/runinfo": "documentstype: one command: cat #file outputformat: text\ncolour: red",
  "copy/test/A.ONE": "hello",
};

test("lists filters and warnings", () => {
  const folder = tempFolder(GOOD);
  const { stdout, status } = quire("--filters", folder);
  expect(stdout).toContain(`warning: ${folder}/copy/runinfo:2: unknown key "colour"`);
  expect(stdout).toMatch(/^one +copy +text +cat #file$/m);
  expect(status).toBe(0);
  expect(quire()).toMatchObject({ status: 1, stderr: expect.stringContaining("--filters") });
});

test("`test` shows what each file gives", () => {
  const { stdout, status } = quire("test", "--filters", tempFolder(GOOD));
  expect(stdout).toContain('ok    copy/test/A.ONE: "hello"\n1 passed, 0 failed');
  expect(status).toBe(0);
});

test("`test` goes on past a failure, shows its stderr and exits with 1", () => {
  const broken = 'documentstype: two command: sh -c "echo bad magic >&2; exit 2" outputformat: text';
  const folder = tempFolder({ ...GOOD, "broken/runinfo": broken, "broken/test/b.two": "", "copy/test/empty.one": "" });
  const { stdout, status } = quire("test", folder);
  expect(stdout).toContain("FAIL  broken/test/b.two: The filter broken exited with status 2. bad magic");
  expect(stdout).toContain("FAIL  copy/test/empty.one: The filter gave no text");
  expect(stdout).toContain("1 passed, 2 failed");
  expect(status).toBe(1);
});
