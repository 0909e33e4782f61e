import { readFileSync } from "node:fs";
import { createCanvas } from "@napi-rs/canvas";
import fc from "fast-check";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { expect, test } from "vitest";
import { PDFJS_FOLDER } from "../../../src/pdf/assets.ts";
import { onePage, openPdf } from "../../support/pdf.ts";
import { draw } from "../../support/pixels.ts";

const DPI = 150;
/** Of 255. Smoothing differs by less. */
const TOLERANCE = 72;
const SMALL_PAGE = { page: "/MediaBox [0 0 48 48]" };

/** Each pixel's darkness, by Quire and by plain pdf.js. */
async function drawBoth(bytes: Uint8Array) {
  const { width, height, data } = await draw((await openPdf(bytes)).pages!, { dpi: DPI });
  const standardFontDataUrl = `${PDFJS_FOLDER}/standard_fonts/`;
  const document = await getDocument({ data: new Uint8Array(bytes), standardFontDataUrl, verbosity: 0 }).promise;
  const page = await document.getPage(1);
  const canvas = createCanvas(width, height);
  await page.render({ canvas: canvas as any, viewport: page.getViewport({ scale: DPI / 72 }) }).promise;
  await document.destroy();
  const darkness = (samples: Uint8Array, step: number) =>
    new Uint8Array(width * height).map((_, i) => 255 - samples[i * step + 1]);
  return { width, ours: darkness(data, 3), theirs: darkness(canvas.data(), 4) };
}

const inkOf = (darkness: Uint8Array) => darkness.reduce((sum, value) => sum + value, 0) / 255;

/** How many pixels of `a` are darker than all of `b` within a pixel of them. */
function strays(a: Uint8Array, b: Uint8Array, width: number) {
  const around = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1]);
  return a.filter(
    (value, i) => value > TOLERANCE && around.every((offset) => value > (b[i + offset] ?? 255) + TOLERANCE),
  ).length;
}

test.each(["report", "form", "cases/form-buttons-choices", "cases/fake-bold", "cases/ligatures"])(
  "%s looks as plain pdf.js draws it",
  async (name) => {
    const { width, ours, theirs } = await drawBoth(readFileSync(`fixtures/${name}.pdf`));
    const ink = inkOf(theirs);
    expect(ink).toBeGreaterThan(100);
    expect(Math.abs(inkOf(ours) / ink - 1)).toBeLessThan(0.05);
    expect((strays(ours, theirs, width) + strays(theirs, ours, width)) / ink).toBeLessThan(0.02);
  },
);

const SLIVER = "4 4 m 44 40 l 44 40.3 l 4 4.3 l h ";
const REVERSED = "4 4.3 m 44 40.3 l 44 40.6 l 4 4.6 l h 4 4.3 m 44 40.3 l 44 40 l 4 4 l h ";

test.each([
  ["three coincident thin subpaths", `${SLIVER.repeat(3)} f`, 12],
  ["the same by the even-odd rule", `${SLIVER.repeat(3)} f*`, 12],
  ["two that cancel", `${SLIVER.repeat(2)} f*`, 0],
  ["three coincident thin boxes", `${"4 4 40 0.3 re ".repeat(3)} f`, 12],
  ["neighbours that wind opposite ways", `${REVERSED} f`, 24],
])("%s put down the ink of their area", async (_, content, squarePoints) => {
  const { ours } = await drawBoth(onePage(content, SMALL_PAGE));
  expect(Math.abs(inkOf(ours) - squarePoints * (DPI / 72) ** 2)).toBeLessThan(3);
});

test("any path is painted as plain pdf.js paints it", async () => {
  const coordinate = fc.noBias(fc.integer({ min: 20, max: 460 })).map((tenths) => tenths / 10);
  const operands = (count: number, name: string) =>
    fc.array(coordinate, { minLength: count, maxLength: count }).map((each) => `${each.join(" ")} ${name}`);
  const steps = fc.array(fc.oneof(operands(2, "l"), operands(6, "c")), { minLength: 2, maxLength: 5 });
  const contour = fc.oneof(
    operands(4, "re"),
    fc.tuple(operands(2, "m"), steps).map((parts) => parts.flat().join(" ")),
  );
  const pen = fc.constantFrom(
    "0 w",
    "0.3 w",
    "1 w",
    "3 w",
    "3 w 1 j",
    "2 w 2 J",
    "1 w [2] 0 d",
    "0.5 g",
    "9 9 30 30 re W n",
  );
  const painted = fc.tuple(
    pen,
    fc.array(contour, { minLength: 1, maxLength: 3 }),
    fc.constantFrom("f", "f*", "S", "s", "B"),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(painted, { minLength: 1, maxLength: 3 }), async (paths) => {
      const { width, ours, theirs } = await drawBoth(onePage(paths.flat(2).join(" "), SMALL_PAGE));
      expect(Math.abs(inkOf(ours) - inkOf(theirs))).toBeLessThan(12 + 0.05 * inkOf(theirs));
      expect(strays(ours, theirs, width) + strays(theirs, ours, width)).toBeLessThan(8);
    }),
    { seed: 1, numRuns: 100 },
  );
});
