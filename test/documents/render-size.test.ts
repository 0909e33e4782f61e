import fc from "fast-check";
import { expect, test } from "vitest";
import { renderSize } from "../../src/documents/render-size.ts";
import { DEFAULT_LIMITS } from "../../src/model/limits.ts";

const LETTER = { width: 612, height: 792, rotation: 0 } as const;

test.each([
  [{ dpi: 150 }, { width: 1275, height: 1650, dpi: 150 }],
  [{ dpi: 9999 }, { width: 2550, height: 3300, dpi: 300 }],
  [{ dpi: -5 }, { width: 9, height: 11, dpi: 1 }],
  [
    { dpi: 150, width: 306 },
    { width: 306, height: 396, dpi: 36 },
  ],
])("%j", (wanted, size) => {
  expect(renderSize(LETTER, wanted, DEFAULT_LIMITS)).toEqual(size);
});

test("any page fits the area limit, and keeps its scale to a pixel", () => {
  const side = fc.double({ min: 3, max: 200_000, noNaN: true });
  const property = fc.property(side, side, fc.integer({ min: -10, max: 1000 }), (width, height, dpi) => {
    const size = renderSize({ width, height, rotation: 0 }, { dpi }, DEFAULT_LIMITS);
    expect(size.width * size.height).toBeLessThanOrEqual(DEFAULT_LIMITS.maxRenderPixels);
    expect(Math.abs(size.width - (width * size.dpi) / 72)).toBeLessThanOrEqual(1);
    expect(Math.abs(size.height - (height * size.dpi) / 72)).toBeLessThanOrEqual(1);
  });
  fc.assert(property, { seed: 1 });
});
