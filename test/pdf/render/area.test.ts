import { readFileSync } from "node:fs";
import sharp from "sharp";
import { expect, test } from "vitest";
import { onePage, pagesOf, stream } from "../../support/pdf.ts";
import { decode, drawArea, farthestApart, renderFile } from "../../support/pixels.ts";

test.each(["report", "form", "cases/rotate-90", "cases/cropbox-offset", "cases/userunit"])(
  "an area of %s is that part of the page's render",
  async (name) => {
    const pages = await pagesOf(readFileSync(`fixtures/${name}.pdf`));
    const [word] = (await pages.content(1)).words;
    const [x0, top] = [Math.floor(word.x0) + 2, Math.floor(word.top) + 2];
    const area = await drawArea(pages, { x0, top, x1: x0 + 30, bottom: top + 20 }, 144);
    const whole = sharp(await renderFile(pages, { dpi: 144 }));
    const part = await decode(await whole.extract({ left: x0 * 2, top: top * 2, width: 60, height: 40 }).toBuffer());
    expect(Math.min(...part.data)).toBeLessThan(128);
    expect(farthestApart([...area.data], [...part.data])).toBeLessThan(10);
  },
);

// The whole page would have 120 million pixels at the first zoom, and 12 million million at the second.
test.each([32, 10_000])("each kind of paint keeps its edge at a zoom of %i", async (zoom) => {
  const image = (data: string, entries: string) => stream(data, `/Subtype /Image /Width 8 /Height 1 ${entries}`);
  const parts = {
    resources: "/XObject << /Grey 5 0 R /Stencil 6 0 R >>",
    objects: [
      image("\0\0\0\0\xff\xff\xff\xff", "/BitsPerComponent 8 /ColorSpace /DeviceGray"),
      image("\x0f", "/ImageMask true"),
    ],
  };
  const reach = 50 / zoom;
  const area = { x0: 200 - reach, top: 150 - reach, x1: 200 + reach, bottom: 150 + reach };
  for (const [content, left, right] of [
    ["0 0 200 300 re f", 0, 255],
    ["0 0 m 200 0 l 200 300 l 90 200 l f", 0, 255],
    ["400 0 0 300 0 0 cm /Grey Do", 0, 255],
    ["-400 0 0 300 400 0 cm /Grey Do", 255, 0],
    ["400 0 0 300 0 0 cm /Stencil Do", 0, 255],
  ] as const) {
    const drawn = await drawArea(await pagesOf(onePage(content, parts)), area, 72 * zoom);
    expect([content, drawn.width, drawn.at(45, 50)[0], drawn.at(55, 50)[0]]).toEqual([content, 100, left, right]);
  }
});

test("lines outside the area do not count against the limit", async () => {
  const pages = await pagesOf(onePage(`0 0 m ${"400 100 l 0 1 l ".repeat(2000)} 200 290 l S`), {
    limits: {
      maxRenderOperators: 50_000,
    },
  });
  await expect(renderFile(pages, { dpi: 144 })).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
  expect((await drawArea(pages, { x0: 150, top: 0, x1: 250, bottom: 100 }, 720)).ink().top).toBeCloseTo(100, -1);
});
