import { expect, test } from "vitest";
import { parseXml } from "../../../src/formats/office/common/parse-xml.ts";
import { DEFAULT_LIMITS } from "../../../src/model/limits.ts";

const parse = (xml: string | Buffer) => parseXml(Buffer.from(xml), DEFAULT_LIMITS);

test("reads attributes, character data and comments however they are spelled", () => {
  const root = parse(
    `<?xml version="1.0"?><x:a\n r:id = '1>"' id="2/"><!-- <b> --><b c="&lt;" /><![CDATA[<&amp;]]>é</x:a >\n`,
  );
  expect(root).toMatchObject({ name: "a", attributes: [":id", '1>"', "id", "2/"] });
  expect(root.content).toMatchObject([{ name: "b", attributes: ["c", "<"] }, "<&amp;", "é"]);
});

test("a long part is the same in UTF-8 and UTF-16", () => {
  const xml = `<a>${"<b>港 é</b>".repeat(40_000)}</a>`;
  for (const bytes of [xml, Buffer.from(`\ufeff${xml}`, "utf16le")])
    expect(parse(bytes).text()).toBe("港 é".repeat(40_000));
});

test("a part that is cut anywhere is refused", () => {
  const xml = '<a b="c"><!-- d --><e/>f<![CDATA[g]]></a>';
  for (let length = 0; length < xml.length; length++) expect(() => parse(xml.slice(0, length))).toThrow("cut short");
});
