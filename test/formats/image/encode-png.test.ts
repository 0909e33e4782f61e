import { inflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { encodePng } from "../../../src/formats/image/encode-png.ts";
import { decode } from "../../support/pixels.ts";

async function expectExact(width: number, height: number, colourAt: (i: number) => number) {
  const data = Int32Array.from({ length: width * height }, (_, i) => 0xff000000 | colourAt(i));
  const png = Buffer.from(encodePng({ width, height, data }));
  // zlib checks the stream and its checksum, which a PNG decoder may skip.
  inflateSync(png.subarray(png.indexOf("IDAT") + 4));
  const decoded = await decode(png);
  expect(decoded.data.equals(new Uint8Array(data.buffer).filter((_, i) => i % 4 < 3))).toBe(true);
}

test("any runs of colours come back exactly", async () => {
  const run = fc.tuple(fc.nat(2 ** 24 - 1), fc.constantFrom(1, 1, 2, 3, 4, 85, 87, 257, 259, 600));
  const runs = fc.oneof(fc.array(run, { minLength: 1 }), fc.array(run, { minLength: 300, maxLength: 400 }));
  await fc.assert(
    fc.asyncProperty(runs, fc.integer({ min: 1, max: 700 }), async (colours, width) => {
      const list = colours.flatMap(([colour, length]) => Array(length).fill(colour));
      await expectExact(width, Math.ceil(list.length / width), (i) => list[i] ?? 0);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.each([
  [1, 1, 1],
  [33, 20, 256],
  [33, 20, 257],
  [900, 700, 2 ** 24],
])("%i x %i pixels in %i colours come back exactly", async (width, height, colours) => {
  // Each row is there twice, as rows of a page often are.
  const colourAt = (i: number) => ((((Math.floor(i / width) >> 1) * width + (i % width)) % colours) * 40_503) % 2 ** 24;
  await expectExact(width, height, colourAt);
});
