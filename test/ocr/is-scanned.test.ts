import { expect, it } from "vitest";
import { isScanned } from "../../src/ocr/need/is-scanned.ts";
import { contentOf, onePage, text } from "../support/pdf.ts";

const picture = (width: number, height: number, y = 0) => `q ${width} 0 0 ${height} 0 ${y} cm BI /W 1 /H 1 ID x EI Q `;

it.each([
  ["a picture of a page", picture(400, 300), true],
  ["a picture in strips", [0, 100, 200].map((y) => picture(400, 100, y)).join(""), true],
  ["a picture with a stamp in its margin", `${picture(400, 300)} BT /F 8 Tf 20 8 Td (Copy 12) Tj ET`, true],
  ["a picture with an invisible text layer", picture(400, 300) + text("3 Tr (recognised) Tj"), false],
  ["a logo alone", picture(40, 30), false],
  ["a blank page", "", false],
])("judges %s", async (_, content, expected) => {
  expect(isScanned(await contentOf(onePage(content)))).toBe(expected);
});
