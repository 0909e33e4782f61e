import { expect, test } from "vitest";
import { onePage, openPdf, text, textsOf } from "../../support/pdf.ts";

const NOTICE = text("(Wait) Tj");
const form = (fields: string, isDynamic: boolean) => ({
  catalog: `/NeedsRendering ${isDynamic} /AcroForm << /Fields [${fields}] /XFA (xdp) >>`,
});

test.each(["", "<< /T (signed) /FT /Sig >>"])("a dynamic form's stand-in is not its content: [%s]", async (fields) => {
  const reader = await openPdf(onePage(NOTICE, form(fields, true)));
  const refusal = { code: "UNSUPPORTED_FORMAT", message: expect.stringContaining("dynamic XFA form") };
  await expect(reader.pages!.content(1)).rejects.toMatchObject(refusal);
  await expect(reader.formFields!()).rejects.toMatchObject(refusal);
});

test.each([
  ["a static form", form("", false)],
  ["a dynamic form that has ordinary fields too", form("<< /T (name) /FT /Tx >>", true)],
])("%s is read", async (_, parts) => {
  expect(await textsOf(NOTICE, parts)).toEqual(["Wait"]);
});
