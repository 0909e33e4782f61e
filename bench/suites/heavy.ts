import { HEAVY_PAGES } from "../inputs/heavy-html.ts";
import { HEAVY_IMAGES } from "../inputs/heavy-image.ts";
import { HEAVY_PDFS } from "../inputs/heavy-pdf.ts";
import { HEAVY_OFFICE_INPUTS } from "../inputs/office.ts";
import { printHead, printRow, sampleDuring, timeMs } from "../measure.ts";
import { memoryMib } from "../processes.ts";
import { type Answer, ARTICLE_QUERY, bodyFor, jsonBody, ofDocument, withServer } from "../server.ts";

const SAMPLE_EVERY_MS = 20;
const MARKDOWN_AND_RENDER = ofDocument("markdown page(number: 1) { render { base64 } }", "AUTO");
const PING = jsonBody("{ __typename }");

export async function measureHeavyInputs(match: string): Promise<void> {
  const inputs = Object.entries({ ...HEAVY_PDFS, ...HEAVY_PAGES, ...HEAVY_IMAGES, ...HEAVY_OFFICE_INPUTS });
  printHead("Input", "Outcome", "ms", "Slowest `{__typename}`, ms", "Peak memory, MiB");
  await withServer(async ({ pid, send }) => {
    for (const [name, make] of inputs.filter(([name]) => name.includes(match))) {
      const query = name.endsWith(".html") ? ARTICLE_QUERY : MARKDOWN_AND_RENDER;
      const body = await bodyFor(query, { name, bytes: Buffer.from(await make()) });
      const response = send(body);
      const [ms, pings, memory] = await Promise.all([
        timeMs(() => response),
        sampleDuring(response, SAMPLE_EVERY_MS, () => timeMs(() => send(PING))),
        sampleDuring(response, SAMPLE_EVERY_MS, () => memoryMib(pid)),
      ]);
      const { errors = [] }: Answer = JSON.parse((await response).toString());
      const codes = new Set(errors.map(({ extensions }) => extensions?.code ?? "uncoded"));
      printRow(name, [...codes].join(", ") || "answered", ms, Math.max(...pings), Math.max(...memory));
    }
  });
}
