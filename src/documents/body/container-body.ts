import type { Element } from "../../model/element.ts";
import { writeChunks } from "../../write/chunks.ts";
import { writeMarkdown } from "../../write/markdown.ts";
import { asProblem, type DocumentHandle } from "../document-handle.ts";
import { type Body, joinBlocks } from "./body.ts";
import { inWindows } from "./in-windows.ts";

const WINDOW_MEMBERS = 100;

/** The members' content in order. A member that cannot be read leaves a note in the text, Markdown and chunks. */
export function containerBody(members: DocumentHandle[], bodyOf: (member: DocumentHandle) => Promise<Body>): Body {
  function fromEach<Value>(
    read: (body: Body, path: string) => Promise<Value>,
    instead: (note: Element) => Value,
  ): Promise<Value[]> {
    return inWindows(members, WINDOW_MEMBERS, async (member) => {
      const path = member.path ?? "";
      try {
        return await read(await bodyOf(member), path);
      } catch (error) {
        const { code, message } = asProblem(error);
        // These are about the request or the whole container.
        if (code === "BUSY" || code === "LIMIT_EXCEEDED") throw error;
        return instead({ kind: "PARAGRAPH", text: `[${path} was not read. ${code}: ${message}]`, boxes: [] });
      }
    });
  }

  async function listFromEach<Item>(read: (body: Body) => Promise<Item[]>): Promise<Item[]> {
    return (await fromEach(read, () => [])).flat();
  }

  async function titledMarkdown(body: Body, path: string): Promise<string> {
    const title = writeMarkdown([{ kind: "HEADING", level: 1, text: path, boxes: [] }]);
    return joinBlocks([title.trimEnd(), (await body.markdown()).trimEnd()]);
  }

  return {
    text: async () =>
      joinBlocks(
        await fromEach(
          (body) => body.text(),
          ({ text }) => text,
        ),
      ),
    markdown: async () => joinBlocks(await fromEach(titledMarkdown, (note) => writeMarkdown([note]).trimEnd())),
    tables: (joinPages) => listFromEach((body) => body.tables(joinPages)),
    search: async (query, first) => (await listFromEach((body) => body.search(query, first))).slice(0, first),
    async chunks(maxChars) {
      const chunks = await fromEach(
        async (body, path) =>
          (await body.chunks(maxChars)).map((chunk) => ({ ...chunk, headings: [path, ...chunk.headings] })),
        (note) => writeChunks([note], maxChars),
      );
      return chunks.flat();
    },
  };
}
