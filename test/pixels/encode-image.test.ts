import fc from "fast-check";
import { expect, test } from "vitest";
import { encodeImage } from "../../src/pixels/encode-image.ts";
import { decode } from "../support/pixels.ts";

test("a PNG's pixels come back exactly, whether they are all grey or not", async () => {
  const grey = fc.nat(255).map((level) => level * 0x010101);
  const nearlyGrey = fc
    .tuple(fc.array(grey), fc.constantFrom(0x000001, 0x000100, 0x010000))
    .map(([rest, last]) => [...rest, last]);
  const rows = fc.oneof(fc.array(grey, { minLength: 1 }), nearlyGrey, fc.array(fc.nat(2 ** 24 - 1), { minLength: 1 }));
  await fc.assert(
    fc.asyncProperty(rows, async (row) => {
      const data = Int32Array.from([...row, ...row], (colour) => 0xff000000 | colour);
      const decoded = await decode(Buffer.from(await encodeImage({ width: row.length, height: 2, data }, "PNG")));
      expect([...decoded.data]).toEqual([...new Uint8Array(data.buffer).filter((_, i) => i % 4 < 3)]);
    }),
    { seed: 1, numRuns: 100 },
  );
});
