import { paragraphOf } from "../../model/blocks.ts";
import type { SearchHit } from "../../model/parts.ts";
import { QuireError } from "../../model/problem.ts";
import { withStrikeMarks } from "../../model/struck-text.ts";
import type { TaskArgs, TaskResult } from "../../workers/messages.ts";
import type { Searched } from "../../write/search/hits.ts";
import { Content } from "../content.ts";
import type { DocumentHandle } from "../document-handle.ts";
import { noteOf, type Omission, omit, reportOmitted } from "../omissions.ts";
import type { PageHandle } from "../page-handle.ts";
import { heldBy } from "../parts.ts";
import { type Attempt, failIfAllOmitted, omissionsIn, valuesIn } from "./attempt.ts";
import { type Body, joinBlocks, writtenFrom } from "./body.ts";
import { inWindows } from "./in-windows.ts";

const READ_WINDOW_PAGES = 1000;
/** A search reads this many pages at a time, and stops once it has its hits. */
const SEARCH_WINDOW_PAGES = 96;
/** Each page that runs into a limit has cost all that the limit allows, so a field does not go on past more. */
const MAX_PAGES_OVER_LIMITS = 5;

export function pagedBody(document: DocumentHandle, pages: PageHandle[]): Body {
  const content = new Content(document, ["pages", document.ocr], async () => {
    const attempts = failIfAllOmitted(await readEach(pages, (page) => page.read("structure")));
    const notes = omissionsIn(attempts).map((omission) => ({
      number: omission.place.pageNumber as number,
      blocks: paragraphOf(noteOf(omission)),
    }));
    const structures = valuesIn(attempts);
    const isPartial = notes.length > 0 || structures.some(({ omitted }) => omitted);
    return { kind: "pages", structures, notes, isPartial };
  });
  const readTexts = (): Promise<Attempt<string>[]> =>
    readEach(pages, async (page) => withStrikeMarks(await page.read("text")));

  return {
    ...writtenFrom(content),
    async text() {
      const attempts = failIfAllOmitted(await readTexts());
      return joinBlocks(attempts.map((each) => ("value" in each ? each.value : noteOf(each.omission))));
    },
    async search(query, { first, after }) {
      let hits: SearchHit[] = [];
      for await (const window of textWindows(pages.slice(Math.max((after?.[0] ?? 1) - 1, 0)))) {
        hits = hits.concat(
          await runOnPages(document, "search", {
            query,
            pages: window,
            stretch: { first: first - hits.length, after },
          }),
        );
        if (hits.length >= first) break;
      }
      return heldBy(document, hits);
    },
    async hitCount(query) {
      let count = 0;
      for await (const window of textWindows(pages))
        count += await runOnPages(document, "hitCount", { query, pages: window });
      return count;
    },
    annotations: async () => valuesIn(failIfAllOmitted(await readEach(pages, (page) => page.annotations()))).flat(),
    async omissions(): Promise<Omission[]> {
      const attempts = await readEach(pages, async (page) =>
        reportOmitted(await page.read("text"), { document, pageNumber: page.number }),
      );
      return attempts.flatMap((attempt) => ("value" in attempt ? attempt.value : attempt.omission));
    },
  };
}

export function readEach<Value>(
  pages: PageHandle[],
  read: (page: PageHandle) => Promise<Value>,
): Promise<Attempt<Value>[]> {
  let overLimits = 0;
  return inWindows(pages, READ_WINDOW_PAGES, (page) =>
    read(page).then(
      (value): Attempt<Value> => ({ value }),
      (error: unknown) => {
        const isLimit = error instanceof QuireError && (error.code === "TIMEOUT" || error.code === "LIMIT_EXCEEDED");
        if (isLimit && ++overLimits > MAX_PAGES_OVER_LIMITS) throw error;
        return { omission: omit(error, { document: page.document, pageNumber: page.number }) };
      },
    ),
  );
}

async function* textWindows(pages: PageHandle[]): AsyncGenerator<Searched[]> {
  const tried: Attempt<null>[] = [];
  for (let start = 0; start < pages.length; start += SEARCH_WINDOW_PAGES) {
    const attempts = await readEach(pages.slice(start, start + SEARCH_WINDOW_PAGES), async (page) => ({
      unit: page.number,
      spot: { pageNumber: page.number },
      text: await page.read("text"),
    }));
    tried.push(...attempts.map((attempt) => ("value" in attempt ? { value: null } : attempt)));
    yield valuesIn(attempts);
  }
  failIfAllOmitted(tried);
}

/** Past the cache, whose key would hold the pages' whole text. */
async function runOnPages<Name extends "search" | "hitCount">(
  document: DocumentHandle,
  name: Name,
  args: TaskArgs<Name>,
): Promise<TaskResult<Name>> {
  const { services, signal } = document.session;
  return services.pool.run(signal, name, args, [await document.target()]);
}
