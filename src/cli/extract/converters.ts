import { joinBlocks } from "../../documents/body/body.ts";
import { QuireError } from "../../model/problem.ts";
import type { PageRange } from "./page-ranges.ts";

/** Images are asked for this many at a time, which keeps every core busy and few of them in memory. */
const RENDER_WINDOW_PAGES = 16;

const PAGE_JSON = "number width height text words { text x0 top x1 bottom }";
const TABLES_JSON = "tables { pageNumber rows }";
const DOCUMENT_JSON = `name mediaType size pageCount
  metadata { title author subject keywords creator producer language createdAt modifiedAt entries { key value } }`;
const CHUNK_JSON = `id markdown text headings boxes { pageNumber x0 top x1 bottom }
  place { document { path } pageNumber slideNumber sheetName }`;

export interface Output {
  /** Ends the output file's name: `.txt`, `-page-3.png`. */
  suffix: string;
  data: string | Uint8Array;
}

export interface Job {
  /** Selects fields of the input's Document. Rejects with the first error. */
  select<Fields>(fields: string): Promise<Fields>;
  ranges?: PageRange[];
  dpi: number;
  chunkSize: { maxChars?: number; overlap?: number };
  /** Whether asking for an image's URL saves it beside the output. */
  savesPictures: boolean;
}

interface MarkdownPart {
  markdown: string;
  number?: number;
  figures?: { render: { url: string } | null }[];
}

interface ChunkedDocument {
  path: string | null;
  modifiedAt: string | null;
  chunks: { place: { document: { path: string | null }; pageNumber: number | null } }[];
}

export const CONVERTERS = {
  async *text(job: Job): AsyncGenerator<Output> {
    yield prose(
      ".txt",
      (await selectParts<{ text: string }>(job, "text")).map(({ text }) => text),
    );
  },

  async *markdown(job: Job): AsyncGenerator<Output> {
    const withPictures = job.ranges ? "number markdown figures { render { url } }" : "markdown(figureUrls: true)";
    yield prose(
      ".md",
      (await selectParts<MarkdownPart>(job, job.savesPictures ? withPictures : "markdown")).map(linked),
    );
  },

  async *json(job: Job): AsyncGenerator<Output> {
    const whole = job.ranges ? "" : `text ${TABLES_JSON} pages { ${PAGE_JSON} }`;
    const document = await job.select<object>(`${DOCUMENT_JSON} ${whole}`);
    const pages = job.ranges && { pages: await selectParts(job, `${PAGE_JSON} ${TABLES_JSON}`) };
    yield { suffix: ".json", data: `${JSON.stringify({ ...document, ...pages })}\n` };
  },

  async *chunks(job: Job): AsyncGenerator<Output> {
    const ranges = job.ranges && (await checkedRanges(job));
    const size = Object.entries(job.chunkSize).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}: ${value}`,
    );
    const fields = `path modifiedAt chunks${size.length > 0 ? `(${size})` : ""} { ${CHUNK_JSON} }`;
    const { path, modifiedAt, chunks } = await job.select<ChunkedDocument>(fields);
    // Cut from the whole document, so that a chunk has the same id whichever pages are chosen.
    const isChosen = (page: number): boolean => ranges?.some(({ from, to }) => page >= from && page <= to) ?? true;
    const lines = chunks
      .filter(({ place }) => isChosen(place.pageNumber ?? 0))
      .map(({ place: { document, ...spot }, ...chunk }) => {
        const place = { member: document.path === path ? null : document.path, ...spot };
        return `${JSON.stringify({ path, modifiedAt, ...chunk, place })}\n`;
      });
    yield { suffix: ".jsonl", data: lines.join("") };
  },

  async *csv(job: Job): AsyncGenerator<Output> {
    const parts = await selectParts<{ tables: { csv: string }[] }>(job, "tables { csv }");
    for (const [index, { csv }] of parts.flatMap(({ tables }) => tables).entries()) {
      yield { suffix: `-table-${index + 1}.csv`, data: csv };
    }
  },

  async *png(job: Job): AsyncGenerator<Output> {
    type Page = { number: number; render: { base64: string } };
    for (const { from, to } of await checkedRanges(job)) {
      for (let start = from; start <= to; start += RENDER_WINDOW_PAGES) {
        const window = { from: start, to: Math.min(to, start + RENDER_WINDOW_PAGES - 1) };
        const pages = await selectPages<Page>(job, window, `number render(dpi: ${job.dpi}) { base64 }`);
        for (const { number, render } of pages) {
          yield { suffix: `-page-${number}.png`, data: Buffer.from(render.base64, "base64") };
        }
      }
    }
  },
};

function prose(suffix: string, parts: string[]): Output {
  const joined = joinBlocks(parts.map((part) => part.trimEnd()));
  return { suffix, data: joined && `${joined}\n` };
}

/** A page's Markdown only names its pictures. */
function linked({ number, markdown, figures = [] }: MarkdownPart): string {
  const anchor = new RegExp(`\\]\\(#page-${number}-figure-(\\d+)\\)`, "g");
  return markdown.replace(anchor, (link, count) => {
    const url = figures[count - 1]?.render?.url;
    return url ? `](${url})` : link;
  });
}

/** The fields of each chosen page or, with none chosen, of the document as one part. */
async function selectParts<Fields>(job: Job, fields: string): Promise<Fields[]> {
  if (!job.ranges) return [await job.select<Fields>(fields)];
  return (await Promise.all((await checkedRanges(job)).map((range) => selectPages<Fields>(job, range, fields)))).flat();
}

async function selectPages<Fields>(job: Job, { from, to }: Required<PageRange>, fields: string): Promise<Fields[]> {
  return (await job.select<{ pages: Fields[] }>(`pages(from: ${from}, to: ${to}) { ${fields} }`)).pages;
}

async function checkedRanges(job: Job): Promise<Required<PageRange>[]> {
  const { pageCount } = await job.select<{ pageCount: number | null }>("pageCount");
  if (pageCount === null) throw new QuireError("BAD_INPUT", "This format has no pages.");
  return (job.ranges ?? [{ from: 1 }]).map(({ from, to = pageCount }) => {
    if (from > pageCount) throw new QuireError("BAD_INPUT", `There is no page ${from}: the last is ${pageCount}.`);
    return { from, to: Math.min(to, pageCount) };
  });
}
