import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { Readability } from "@mozilla/readability";
import { parseHTML } from "linkedom";
import TurndownService from "turndown";
import { officePeers } from "./office-peers.ts";
import { ARTICLE_QUERY, ofDocument } from "./server.ts";

const PEERS = resolve("bench/peers");
const RENDERED_PAGES = 4;
const RENDER_DPI = 150;
const SCANS = /\.(png|jpe?g|tiff?)$/i;

export type Peer = (bytes: Buffer) => unknown;

export interface Job {
  name: string;
  /** Matches the names of those that it reads. */
  files: RegExp;
  query: string;
  inFlight: number;
  peers: Record<string, Peer>;
}

interface LiteParse {
  parse(bytes: Buffer): Promise<unknown>;
  screenshot(bytes: Buffer, pages: number[]): Promise<unknown>;
}

interface Inspector {
  extractTextWithPositions: Peer;
  processPdf: Peer;
  classifyPdf(bytes: Buffer): { pageCount: number };
}

export function loadJobs(): Job[] {
  if (!existsSync(`${PEERS}/node_modules`)) execFileSync("npm", ["ci"], { cwd: PEERS, stdio: "inherit" });
  const require = createRequire(`${PEERS}/`);
  const inspector: Inspector = require("@firecrawl/pdf-inspector");
  const liteParse = (config: object): LiteParse =>
    new (require("@llamaindex/liteparse").LiteParse)({ ocrEnabled: false, quiet: true, maxPages: 100_000, ...config });
  const parser = (config: object): Peer => {
    const engine = liteParse(config);
    return (bytes) => engine.parse(bytes);
  };

  const pageCounts = new WeakMap<Buffer, number>();
  const renderer = liteParse({ dpi: RENDER_DPI });
  const render: Peer = (bytes) => {
    // LiteParse refuses a page that does not exist. The count is taken in the warm-up, outside the timing.
    if (!pageCounts.has(bytes)) pageCounts.set(bytes, inspector.classifyPdf(bytes).pageCount);
    const length = Math.min(RENDERED_PAGES, pageCounts.get(bytes) ?? 0);
    return renderer.screenshot(
      bytes,
      Array.from({ length }, (_, index) => index + 1),
    );
  };

  const pdfJob = (name: string, fields: string, peers: Job["peers"]): Job => ({
    name,
    files: /\.pdf$/i,
    query: ofDocument(fields),
    inFlight: 1,
    peers,
  });
  return [
    pdfJob("text", "text", { LiteParse: parser({ outputFormat: "text" }) }),
    pdfJob("words", "pages { words { text x0 top x1 bottom } }", {
      LiteParse: parser({ outputFormat: "json", emitWordBoxes: true }),
      "pdf-inspector": inspector.extractTextWithPositions,
    }),
    pdfJob("markdown", "markdown", {
      LiteParse: parser({ outputFormat: "markdown" }),
      "pdf-inspector": inspector.processPdf,
    }),
    pdfJob("render", `pages(to: ${RENDERED_PAGES}) { render(dpi: ${RENDER_DPI}) { base64 } }`, { LiteParse: render }),
    { name: "article", files: /\.html$/i, query: ARTICLE_QUERY, inFlight: 4, peers: { Readability: plainArticle } },
    { name: "ocr", files: SCANS, query: ofDocument("text", "AUTO"), inFlight: 2, peers: { tesseract } },
    ...Object.entries(officePeers(require)).map(([name, peers]) => ({
      name,
      files: new RegExp(`\\.${name}$`, "i"),
      query: ofDocument("text"),
      inFlight: 1,
      peers,
    })),
  ];
}

/** The program on PATH, on one thread. */
function tesseract(input: Buffer): Buffer {
  return execFileSync("tesseract", ["-", "-"], {
    input,
    stdio: "pipe",
    env: { ...process.env, OMP_THREAD_LIMIT: "1" },
  });
}

function plainArticle(bytes: Buffer): string {
  const article = new Readability(parseHTML(bytes.toString()).document).parse();
  return new TurndownService().turndown(article?.content ?? "");
}
