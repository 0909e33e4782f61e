import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { boxScores } from "../../bench/accuracy/metrics/boxes.ts";
import { tableScores } from "../../bench/accuracy/metrics/cells.ts";
import { formulaScores } from "../../bench/accuracy/metrics/formulas.ts";
import { markdownScores } from "../../bench/accuracy/metrics/markdown.ts";
import { report } from "../../bench/accuracy/report.ts";
import { listFiles } from "../../bench/accuracy/score-files.ts";
import { SUITES } from "../../bench/accuracy/suites.ts";

const cells = (rows) =>
  rows.flatMap((values, row) => values.map((value, col) => ({ row, col, rowSpan: 1, colSpan: 1, value })));

describe("accuracy metrics", () => {
  it("counts the neighbours that merged rows lose", () => {
    const truth = cells(["a b", "c d", "e f"].map((row) => row.split(" ")));
    const merged = cells(["a b", "c+e d+f"].map((row) => row.split(" ")));
    expect(tableScores([truth], [merged])).toEqual({ precision: 1 / 4, recall: 1 / 7 });
  });

  it("reads a pipe table as the HTML table of the truth, whatever its emphasis", () => {
    const truth = "<table><tr><th>a</th><th>b</th></tr><tr><td>1</td><td>2</td></tr></table>";
    const scores = markdownScores(truth, "| a | b |\n| --- | --- |\n| **1** | 2 |");
    expect(scores).toEqual({ overall: 1, order: 1, tables: 1, headings: null });
    expect(markdownScores(truth, "a b 1 2").tables).toBe(0);
  });

  it("compares formulas by their symbols and nesting", () => {
    const truth = { display: ["\\dfrac{a}{b}"], inline: [] };
    expect(formulaScores(truth, "$${a \\over b}$$")).toEqual({ display: 1, inline: null, real: 1 });
    expect(formulaScores(truth, "$$ab$$").display).toBeCloseTo(0.4);
  });

  it("lets a box answer for one figure only", () => {
    const box = [0, 0, 1, 1];
    expect(boxScores([box, box], [[0, 0, 1, 0.6]])).toEqual({ precision: 1, recall: 0.5 });
  });
});

describe("the accuracy report", () => {
  const results = [
    { name: "a.pdf", isHeldOut: false, scores: { words: 1 } },
    { name: "b.pdf", isHeldOut: false, scores: { words: 0.5 } },
    { name: "c.pdf", isHeldOut: true, scores: { words: 0 } },
  ];
  const baseline = { "a.pdf": { words: 0.8 }, "b.pdf": { words: 1 }, "c.pdf": { words: 0.3 } };

  it("holds out every third file by name", () => {
    const folder = mkdtempSync(join(tmpdir(), "quire-corpus-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const name of "fbdcae") for (const ending of ["", ".json"]) writeFileSync(join(folder, name + ending), "");
    const heldOut = (suite) => listFiles(folder, suite).flatMap((file) => (file.isHeldOut ? [file.name] : []));
    expect(heldOut(SUITES.tables)).toEqual(["c", "f"]);
    expect(heldOut(SUITES.cases)).toEqual([]);
  });

  it("names the tuned files that got worse, and gives only the mean of the held-out ones", () => {
    expect(report(results, baseline, { worst: 5 })).toEqual([
      "low b.pdf: words 0.500 (was 1.000)",
      "WORSE b.pdf: words 0.500 (was 1.000)",
      "tuned, 2 files: words 0.750 (was 0.900)",
      "held out, 1 files: words 0.000 (was 0.300)",
      "all, 3 files: words 0.500 (was 0.700)",
    ]);
  });

  it("names held-out files when asked", () => {
    expect(report(results, baseline, { worst: 0, reveal: true })).toContain("WORSE c.pdf: words 0.000 (was 0.300)");
  });
});
