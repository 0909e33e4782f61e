import { QuireError } from "./problem.ts";

const MIB = 1024 * 1024;
const GIB = 1024 * MIB;

/** Each limit is a library option, a flag and a variable: `maxPages`, `--max-pages`, `QUIRE_MAX_PAGES`. */
export const LIMITS = {
  maxUploadBytes: { value: 64 * MIB, about: "size of an upload, base64, html or url source" },
  maxFileBytes: { value: 512 * MIB, about: "size of a file of the served folder" },
  urlTimeoutSeconds: { value: 30, about: "time to fetch a url source" },
  maxRedirects: { value: 5, about: "redirects of a url source" },
  storeTimeoutSeconds: { value: 15, about: "silence of an S3 store before a request is tried again" },

  maxPages: { value: 20_000, about: "pages in a document" },
  maxStreamBytes: {
    value: 256 * MIB,
    about: "inflated size of one part of a PDF or Office file, or one member of an archive",
  },
  maxPageOperators: { value: 10_000_000, about: "drawing operators run for one PDF page, forms included" },
  maxPageItems: { value: 2_000_000, about: "glyphs, shapes or path points on one PDF page" },
  maxFormDepth: { value: 64, about: "nesting of form XObjects on a PDF page" },

  maxImagePixels: { value: 150_000_000, about: "pixels in an image that has to be decoded" },
  maxRenderDpi: { value: 300, about: "resolution that a render is clamped to" },
  maxRenderOperators: { value: 2_000_000, about: "drawing operators in the render of one page" },
  maxRenderPixels: { value: 25_000_000, about: "area that a render is clamped to" },

  maxHtmlBytes: { value: 16 * MIB, about: "size of an HTML document" },
  maxHtmlElements: { value: 500_000, about: "elements in an HTML document" },
  maxMarkupDepth: { value: 512, about: "nesting of HTML or XML elements" },
  maxXmlElements: { value: 2_000_000, about: "XML elements that one part of an Office file keeps in memory" },
  maxBodyBytes: { value: 64 * MIB, about: "inflated size of the body of a docx or odt file" },
  maxTextLines: { value: 2_000_000, about: "lines of plain text that is made into Markdown or chunks" },

  maxTableCells: { value: 5_000_000, about: "rows times columns of one table" },

  maxArchiveDepth: { value: 5, about: "containers inside one another" },
  maxArchiveMembers: { value: 200_000, about: "members of a container" },
  maxPackedMembers: { value: 10_000, about: "members of a container beyond one for each 16 bytes of its file" },
  maxArchiveBytes: { value: GIB, about: "inflated size of a container's members" },

  filterTimeoutSeconds: { value: 120, about: "time for one run of a file filter" },
  maxFilterOutputBytes: { value: 256 * MIB, about: "what one run of a file filter prints and writes" },

  taskTimeoutSeconds: { value: 30, about: "time for one task in a worker" },
  maxWorkerBytes: { value: GIB, about: "memory of one worker" },
  maxQueue: { value: 256, about: "requests that wait for a worker; more are BUSY" },
  maxPendingBytes: { value: 128 * MIB, about: "bodies of the requests being answered; more wait, then are BUSY" },
  maxUnsentBytes: { value: 320 * MIB, about: "answers that are being built or sent; more are BUSY" },
  clientTimeoutSeconds: { value: 60, about: "time that a client may pause in sending a body or reading an answer" },
  cacheBytes: { value: 128 * MIB, about: "results kept for later requests" },
  keptBytes: { value: GIB, about: "OCR and file-filter output kept in the store" },
  heldBytes: { value: 128 * MIB, about: "unstored documents kept for their signed URLs" },
  urlLifetimeSeconds: { value: 3600, about: "least time that a signed URL is valid for" },

  maxJobs: { value: 100, about: "jobs that have not ended; more are BUSY" },
  maxJobDocuments: { value: 100_000, about: "documents in one job" },
  jobKeepSeconds: { value: 7 * 24 * 3600, about: "time that an ended job and its result are kept" },

  maxQueryTokens: { value: 10_000, about: "tokens in a query's text" },
  maxQueryDepth: { value: 20, about: "nesting of a query's fields" },
  maxQueryFields: { value: 1000, about: "fields in a query, with its fragments spread" },
  maxQueryAliases: { value: 200, about: "aliases in a query, with its fragments spread" },
  maxQueryPages: { value: 50_000, about: "pages that one request reads" },
  maxQueryPixels: { value: 500_000_000, about: "pixels that one request draws as base64 or dataUrl" },
  maxResponseBytes: { value: 256 * MIB, about: "size of one response" },
} as const satisfies Record<string, { value: number; about: string }>;

export type LimitName = keyof typeof LIMITS;
export type Limits = Record<LimitName, number>;

export const DEFAULT_LIMITS = Object.fromEntries(
  Object.entries(LIMITS).map(([name, { value }]) => [name, value]),
) as Limits;

export function flagOf(name: LimitName): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** Names the setting, so that whoever reads the message knows what to raise. */
export function citeLimit(limits: Limits, name: LimitName): string {
  return `the limit of ${limits[name]} set by ${flagOf(name)}`;
}

/** `subject` starts the sentence: "The page count". */
export function limitExceeded(limits: Limits, name: LimitName, subject: string): QuireError {
  return new QuireError("LIMIT_EXCEEDED", `${subject} is over ${citeLimit(limits, name)}.`);
}

export function enforceLimit(limits: Limits, name: LimitName, amount: number, subject: string): void {
  if (amount > limits[name]) throw limitExceeded(limits, name, subject);
}
