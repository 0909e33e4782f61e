import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import type { createQuire } from "../../src/index.ts";
import { largePage } from "../inputs/heavy-html.ts";
import * as office from "../inputs/office.ts";
import { makeForm, makeScan, repeatPages } from "../inputs/pdf.ts";
import { median, printHead, printRow, repeat, sampleDuring, timeMs } from "../measure.ts";
import { memoryMib } from "../processes.ts";
import {
  ARTICLE_QUERY,
  bodyFor,
  CLI,
  checked,
  DATA,
  FOLDER,
  jsonBody,
  ofDocument,
  place,
  type Sample,
  unseenVariables,
  withServer,
} from "../server.ts";

const SCALES = [1, 10];
const RUNS = 3;
const MEMORY_EVERY_MS = 20;
const USUAL_PAGES = 40;
const BOX = "{ x0: 50, top: 50, x1: 550, bottom: 400 }";

interface Feature {
  name: string;
  extension: string;
  query: string;
  make(scale: number): Uint8Array | string | Promise<Uint8Array>;
  /** Over HTTP, the file is sent and not named. */
  isUploaded?: boolean;
}

function ofPdf(name: string, query: string, fixture: string = "report.pdf"): Feature {
  return { name, query, extension: "pdf", make: (scale) => repeatPages(fixture, scale * USUAL_PAGES) };
}

const FEATURES: Feature[] = [
  ofPdf("PDF tables", ofDocument("tables { csv }")),
  ofPdf("PDF search", ofDocument('search(query: "sixteen", first: 1000) { boxes { x0 top x1 bottom } }')),
  ofPdf("PDF chunks", ofDocument("chunks { markdown headings }")),
  ofPdf("PDF html", ofDocument("html")),
  ofPdf("PDF elements", ofDocument("elements { kind runs { text bold } }")),
  ofPdf("formulas", ofDocument("markdown"), "formulas/kinds.pdf"),
  ofPdf("figures", ofDocument("figures { caption }"), "layout/figures.pdf"),
  ofPdf("regions", ofDocument(`pages { region(box: ${BOX}) { table { csv } } }`)),
  ofPdf(
    "annotatePdf",
    `mutation ($source: Source!) { annotatePdf(source: $source,
      annotations: [{ kind: HIGHLIGHT, pageNumber: 1, boxes: [${BOX}] }]) { annotations { kind } } }`,
  ),
  {
    ...ofPdf("upload and store", "mutation ($source: Source!) { storeDocument(source: $source) { id } }"),
    isUploaded: true,
  },
  ofPdf("assemblePdf", "mutation ($source: Source!) { assemblePdf(parts: [{ source: $source, rotate: 90 }]) { id } }"),
  {
    name: "form fields",
    extension: "pdf",
    query: ofDocument("formFields { name value }"),
    make: (scale) => makeForm(2 * scale),
  },
  {
    name: "fillForm",
    extension: "pdf",
    query:
      'mutation ($source: Source!) { fillForm(source: $source, values: [{ name: "field0", value: "x" }], flatten: true) { id } }',
    make: (scale) => makeForm(2 * scale),
  },
  { name: "OCR", extension: "pdf", query: ofDocument("text", "AUTO"), make: makeScan },
  {
    name: "ocrPdf",
    extension: "pdf",
    query: "mutation ($source: Source!, $password: String) { ocrPdf(source: $source, password: $password) { id } }",
    make: makeScan,
  },
  { name: "article", extension: "html", query: ARTICLE_QUERY, make: (scale) => largePage(scale / 10) },
  ...Object.entries(office).flatMap(([name, make]): Feature[] => {
    const extension = name.replace("make", "").toLowerCase();
    if (typeof make !== "function" || !name.startsWith("make")) return [];
    return [{ name: extension, extension, query: ofDocument("markdown"), make }];
  }),
];

export async function measureScale(match: string): Promise<void> {
  printHead("Feature", "KiB", "HTTP, ms", "Library, ms", "CLI, ms", "Peak memory, MiB");
  for (const feature of FEATURES.filter(({ name }) => name.includes(match))) {
    const rows = await repeat(SCALES.length, async (index) => {
      const sample = { name: `input.${feature.extension}`, bytes: Buffer.from(await feature.make(SCALES[index])) };
      const [http, memory] = await overHttp(feature, sample);
      return [
        sample.bytes.length / 1024,
        http,
        await asLibrary(feature, sample),
        await byCommand(feature, sample),
        memory,
      ];
    });
    printRow(feature.name, ...rows[0].map((_, column) => rows.map((row) => Math.ceil(row[column])).join(" → ")));
  }
}

/** The first run loads the format's code, and is left out. */
async function warmMedianMs(run: () => Promise<unknown>): Promise<number> {
  await run();
  return median(await repeat(RUNS, () => timeMs(run)));
}

function overHttp({ query, isUploaded }: Feature, sample: Sample): Promise<[number, number]> {
  return withServer(async ({ pid, send }) => {
    const path = place(sample);
    const upload = isUploaded && (await bodyFor(query, sample, "upload"));
    const ms = warmMedianMs(async () => checked(await send(upload || jsonBody(query, unseenVariables({ path })))));
    const memory = await sampleDuring(ms, MEMORY_EVERY_MS, () => memoryMib(pid));
    return [await ms, Math.max(...memory)];
  });
}

async function asLibrary({ query }: Feature, { name }: Sample): Promise<number> {
  const built: { createQuire: typeof createQuire } = await import(pathToFileURL("dist/library/index.js").href);
  const quire = await built.createQuire({ folder: FOLDER, data: DATA, limits: { keptBytes: 1 } });
  const ms = await warmMedianMs(async () => {
    const { bytes, type } = jsonBody(query, unseenVariables({ path: name }));
    const init = { method: "POST", body: Buffer.from(bytes), headers: { "content-type": type } };
    checked(await (await quire.fetch(new Request("http://localhost/graphql", init))).text());
  });
  await quire.close();
  return ms;
}

/** From the process's start to its end. It exits with 1, and so throws here, on any error. */
function byCommand({ query }: Feature, { name }: Sample): Promise<number> {
  const variables = JSON.stringify({ source: { path: name } });
  const args = [CLI, "query", "-", "--folder", FOLDER, "--data", DATA, "--variables", variables];
  return timeMs(() => execFileSync(process.execPath, args, { input: query, maxBuffer: Infinity }));
}
