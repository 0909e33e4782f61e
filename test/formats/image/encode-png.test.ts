import { inflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { encodePng } from "../../../src/formats/image/encode-png.ts";
import { RunDeflater } from "../../../src/formats/image/run-deflater.ts";
import { decode } from "../../support/pixels.ts";

test("zlib reads back whatever is deflated", () => {
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 40 }),
    fc.nat(700).map((length) => new Uint8Array(length)),
    fc.nat(9000).map((length) => new Uint8Array(length).fill(255)),
  );
  const row = fc.array(piece).map((pieces) => new Uint8Array(Buffer.concat(pieces)));
  fc.assert(
    fc.property(fc.array(row, { maxLength: 5 }), (rows) => {
      const deflater = new RunDeflater();
      for (const bytes of rows) deflater.write(bytes);
      expect(inflateSync(deflater.finish()).equals(Buffer.concat(rows))).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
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
  const data = Int32Array.from({ length: width * height }, (_, i) => 0xff000000 | colourAt(i));
  const decoded = await decode(encodePng({ width, height, data }));
  expect(decoded.data.equals(new Uint8Array(data.buffer).filter((_, i) => i % 4 < 3))).toBe(true);
});
