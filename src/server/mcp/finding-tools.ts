import { z } from "zod";
import {
  ToolHeadingsDocument,
  type ToolHitFragment,
  ToolListDocument,
  ToolOutlineDocument,
  ToolSearchDocument,
  ToolSearchFolderDocument,
} from "../../../schema/generated/client.ts";
import { moreNote, spotNote, stretchOfText } from "./answers.ts";
import { type Ask, DOCUMENT, defineTool, OFFSET, opening, type Tool } from "./tool.ts";

const LISTED_FILES = 200;
const LISTED_HITS = 30;

const GLOB = z.string().default("**/*").describe("Such as `reports/**/*.pdf`.");
const AFTER = z.string().optional().describe("Where to go on, as an earlier answer said.");

export const listDocuments: Tool = defineTool({
  description: "Lists the folder's files, with their sizes.",
  input: z.object({ glob: GLOB, after: AFTER }),
  async run({ glob, after }, ask) {
    const { documents } = await ask(ToolListDocument, { glob, after, first: LISTED_FILES });
    const lines = documents?.nodes.map(({ path, size }) => `${JSON.stringify(path)}, ${size} bytes`) ?? [];
    const more = documents?.pageInfo.hasNextPage ? [moreNote({ after: documents.pageInfo.endCursor })] : [];
    return [`Files that match: ${documents?.totalCount}`, ...lines, ...more].join("\n");
  },
});

export const getOutline: Tool = defineTool({
  description: "Gives a document's type, page count, title and headings, and the ids of its members or attachments.",
  input: z.object({ ...DOCUMENT, offset: OFFSET }),
  async run({ offset, ...named }, ask) {
    const { document } = await ask(ToolOutlineDocument, opening(named));
    const facts = {
      Type: document?.mediaType,
      Pages: document?.pageCount,
      Title: document?.metadata?.title,
      Author: document?.metadata?.author,
    };
    const members = document?.children ?? [];
    const bookmarks =
      document?.outline?.map(({ title, level, ...spot }) => headingLine(level, title + spotNote(spot))) ?? [];
    // An archive's headings are its members', which are listed in their place.
    const isArchive = members.length > 0 && !document?.pageCount;
    const lines = [
      ...Object.entries(facts).flatMap(([name, value]) => (value ? `${name}: ${value}` : [])),
      ...(bookmarks.length > 0 || isArchive ? bookmarks : await headingsOf(named, ask)),
      ...members.map(({ id, path, size }) => `Member ${JSON.stringify(path)}, ${size} bytes, id ${id}`),
    ];
    return stretchOfText(lines.join("\n"), offset);
  },
});

async function headingsOf(named: Parameters<typeof opening>[0], ask: Ask): Promise<string[]> {
  const elements = (await ask(ToolHeadingsDocument, opening(named))).document?.elements ?? [];
  return elements.flatMap(({ kind, level, text, place }) =>
    kind === "HEADING" ? headingLine(level ?? 1, text + spotNote(place)) : [],
  );
}

function headingLine(level: number, text: string): string {
  return `${"  ".repeat(level - 1)}- ${text.replace(/\s+/g, " ")}`;
}

export const search: Tool = defineTool({
  description:
    "Finds text in one document or, with no `path` or `id`, in the folder's files with their members and attachments.",
  input: z.object({
    query: z.string().min(1).describe("Case, accents and line breaks are ignored."),
    regex: z.boolean().default(false).describe("Makes `query` a JavaScript regular expression."),
    ...DOCUMENT,
    glob: GLOB,
    after: AFTER,
  }),
  async run({ query, regex, glob, after, ...named }, ask) {
    // One more than is shown tells whether there are more.
    const variables = { query, regex, after, first: LISTED_HITS + 1 };
    const hits =
      (named.path ?? named.id) === undefined
        ? (await ask(ToolSearchFolderDocument, { ...variables, glob })).search
        : (await ask(ToolSearchDocument, { ...variables, ...opening(named) })).document?.search;
    if (!hits?.length) return "No hits.";
    const more = hits.length > LISTED_HITS ? [moreNote({ after: hits[LISTED_HITS - 1].cursor })] : [];
    return [...hitLines(hits.slice(0, LISTED_HITS)), ...more].join("\n");
  },
});

function hitLines(hits: ToolHitFragment[]): string[] {
  return hits.flatMap(({ context, place }, index) => {
    const { id, path } = place.document;
    const title = id === hits[index - 1]?.place.document.id ? [] : [`${JSON.stringify(path)}, id ${id}`];
    return [...title, `- ${context}${spotNote(place)}`];
  });
}
