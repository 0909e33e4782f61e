import { expect, test } from "vitest";
import { encodeText } from "../../../src/pdf/edit/objects.ts";
import { edges, onePage, openPdf } from "../../support/pdf.ts";
import { draw, farthestApart } from "../../support/pixels.ts";

const pagesWith = async (entries: string, page = "") =>
  (await openPdf(onePage("", { page: `/Annots [5 0 R] ${page}`, objects: [`<< ${entries} >>`] }))).pages!;
const drawn = async (entries: string, page?: string) => draw(await pagesWith(entries, page));
const NOTE = "/Subtype /Text /Rect [50 150 150 200]";
const typed = (text: string) =>
  `/Subtype /FreeText /Rect [50 100 150 200] /Contents <${Buffer.from(encodeText(text), "latin1").toString("hex")}>`;

test("a note without an appearance is an icon in its colour, at its top left corner", async () => {
  const { ink, at } = await drawn(`${NOTE} /C [0 0 1]`);
  expect(farthestApart(edges(ink()), [50, 100, 72, 122])).toBeLessThanOrEqual(2);
  expect(at(68, 112)).toEqual([0, 0, 255]);
  expect((await drawn(NOTE)).at(68, 112)).toEqual([255, 212, 0]);
  const turned = await drawn(`${NOTE} /C [0 0 1]`, "/Rotate 90");
  expect(farthestApart(edges(turned.ink()), [200, 50, 222, 72])).toBeLessThanOrEqual(2);
});

test.each(["/F 2", "/IRT 5 0 R"])("a note with %s is not drawn", async (entry) => {
  expect((await drawn(`${NOTE} /C [0 0 1] ${entry}`)).ink().x0).toBe(Infinity);
});

test.each(["Harbour dues", "Портовые сборы"])("free text is wrapped in its box, each time alike: %s", async (text) => {
  const pages = await pagesWith(`${typed(text)} /DA (/Helv 20 Tf 0 g) /BS << /W 0 >>`);
  const first = await draw(pages);
  const { x0, top, x1, bottom } = first.ink();
  expect(farthestApart([x0, top, bottom], [53, 104, 143])).toBeLessThanOrEqual(3);
  expect(x1).toBeGreaterThan(120);
  expect((await draw(pages)).data.equals(first.data)).toBe(true);
});

test("free text has its ground, and a border in the colour of its letters", async () => {
  const { at } = await drawn(`${typed("Dues")} /DA (1 0 0 rg /Helv 12 Tf) /C [1 1 0] /BS << /W 4 >> /RD [10 0 0 0]`);
  expect([at(55, 180), at(62, 180), at(100, 180)]).toEqual([
    [255, 255, 255],
    [255, 0, 0],
    [255, 255, 0],
  ]);
});
