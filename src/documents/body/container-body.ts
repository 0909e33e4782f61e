import { paragraphOf } from "../../model/blocks.ts";
import { textRun, withoutControls } from "../../model/inlines.ts";
import type { SearchHit } from "../../model/parts.ts";
import type { Written } from "../../workers/child/views.ts";
import { Content } from "../content.ts";
import { asProblem, type DocumentHandle } from "../document-handle.ts";
import { noteOf, type Omission, omit } from "../omissions.ts";
import { type Held, numberTables } from "../parts.ts";
import { type Attempt, failIfAllOmitted, valuesIn } from "./attempt.ts";
import { type Body, joinBlocks, type Markup, type MarkupOptions, writtenFrom } from "./body.ts";
import { inWindows } from "./in-windows.ts";

const WINDOW_MEMBERS = 100;
/** A search reads this many members at a time, and stops once it has its hits. */
const SEARCH_WINDOW_MEMBERS = 20;

type Read<Value> = (body: Body, part: DocumentHandle) => Promise<Value>;

/** A container's own content, if it has any, and then its members'. One that cannot be read leaves a note. */
export function containerBody(
  container: DocumentHandle,
  own: Body | undefined,
  members: DocumentHandle[],
  bodyOf: (member: DocumentHandle) => Promise<Body>,
): Body {
  const parts = own ? [container, ...members] : members;
  const bodyOfPart = async (part: DocumentHandle): Promise<Body> => (own && part === container ? own : bodyOf(part));
  const noteBody = (omission: Omission): ReturnType<typeof writtenFrom> =>
    writtenFrom(Content.ofBlocks(container, paragraphOf(noteOf(omission))));

  /** A pattern that is too slow for one member `endsAtTimeout`, or it would cost that time for each. */
  function tryEach<Value>(
    read: Read<Value>,
    some: DocumentHandle[] = parts,
    endsAtTimeout: boolean = false,
  ): Promise<Attempt<Value>[]> {
    return inWindows(some, WINDOW_MEMBERS, async (part) => {
      try {
        return { value: await read(await bodyOfPart(part), part) };
      } catch (error) {
        if (endsAtTimeout && asProblem(error).code === "TIMEOUT") throw error;
        return { omission: omit(error, { document: part }) };
      }
    });
  }

  async function fromEach<Value>(read: Read<Value>, instead: (omission: Omission) => Promise<Value>): Promise<Value[]> {
    const attempts = failIfAllOmitted(await tryEach(read));
    return Promise.all(attempts.map((attempt) => ("value" in attempt ? attempt.value : instead(attempt.omission))));
  }

  async function listFromEach<Item>(read: Read<Item[]>): Promise<Item[]> {
    return (await fromEach(read, async () => [])).flat();
  }

  async function titled(markup: Markup, options: MarkupOptions, body: Body, part: DocumentHandle): Promise<Written> {
    if (part === container) return body.markup(markup, options);
    const inlines = [textRun(withoutControls(part.path ?? ""))];
    const title = Content.ofBlocks(container, [{ kind: "heading", level: 1, inlines, boxes: [] }]);
    const notePrefix = `${options.notePrefix ?? ""}${Number(part.placement?.members.at(-1)) + 1}-`;
    const [heading, { text, figureCount }] = await Promise.all([
      title.write(markup, {}),
      body.markup(markup, { ...options, notePrefix }),
    ]);
    return { text: joinBlocks([heading.text, text.trimEnd()]), figureCount };
  }

  return {
    text: async () =>
      joinBlocks(
        await fromEach(
          (body) => body.text(),
          async (omission) => noteOf(omission),
        ),
      ),

    async markup(markup, options) {
      const written = await fromEach(
        (body, part) => titled(markup, { ...options, figuresBefore: 0 }, body, part),
        (omission) => noteBody(omission).markup(markup, {}),
      );
      // Figures are counted through the whole container, so those members that have any are written again.
      const { figuresBefore = 0 } = options;
      let figureCount = 0;
      const numbered = await inWindows([...written.entries()], WINDOW_MEMBERS, async ([index, first]) => {
        const before = figuresBefore + figureCount;
        figureCount += first.figureCount;
        if (first.figureCount === 0 || before === 0) return first;
        const part = parts[index];
        return titled(markup, { ...options, figuresBefore: before }, await bodyOfPart(part), part);
      });
      return { text: joinBlocks(numbered.map(({ text }) => text)), figureCount };
    },

    async chunks(options) {
      const under = ({ path = "" }: DocumentHandle): typeof options => ({
        ...options,
        headings: [...(options.headings ?? []), path],
      });
      const chunks = await fromEach(
        (body, part) => body.chunks(part === container ? options : under(part)),
        async (omission) => {
          const { document } = omission.place;
          return (await noteBody(omission).chunks(under(document))).map((chunk) => ({ ...chunk, document }));
        },
      );
      return chunks.flat();
    },

    async search(query, { first, after = [] }) {
      const [lastPart = 0, ...within] = after;
      const tried: Attempt<Held<SearchHit>[]>[] = [];
      let hits: Held<SearchHit>[] = [];
      for (let start = lastPart; start < parts.length && hits.length < first; start += SEARCH_WINDOW_MEMBERS) {
        const window = parts.slice(start, start + SEARCH_WINDOW_MEMBERS);
        const attempts = await tryEach(
          async (body, part) => {
            const index = start + window.indexOf(part);
            const found = await body.search(query, { first, after: index === lastPart ? within : [] });
            return found.map((hit) => ({ ...hit, position: [index, ...hit.position] }));
          },
          window,
          query.regex,
        );
        hits = hits.concat(...valuesIn(attempts));
        tried.push(...attempts);
      }
      failIfAllOmitted(tried);
      return hits.slice(0, first);
    },

    async hitCount(query) {
      const counts = valuesIn(failIfAllOmitted(await tryEach((body) => body.hitCount(query), parts, query.regex)));
      return counts.reduce((sum, count) => sum + count, 0);
    },

    async elements() {
      const elements = await listFromEach((body) => body.elements());
      numberTables(elements.flatMap(({ table }) => table ?? []));
      return elements;
    },

    tables: async (joinPages) => numberTables(await listFromEach((body) => body.tables(joinPages))),
    figures: () => listFromEach((body) => body.figures()),
    annotations: () => listFromEach((body) => body.annotations()),
    omissions: async () =>
      (await tryEach((body) => body.omissions())).flatMap((attempt) =>
        "value" in attempt ? attempt.value : attempt.omission,
      ),
  };
}
