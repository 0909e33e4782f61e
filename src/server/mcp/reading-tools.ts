import { z } from "zod";
import {
  ToolImageDocument,
  ToolMarkdownDocument,
  ToolPagesDocument,
  ToolTablesDocument,
} from "../../../schema/generated/client.ts";
import { QuireError } from "../../model/problem.ts";
import { MAX_ANSWER_CHARS, moreNote, spotNote, stretchOfText } from "./answers.ts";
import { DOCUMENT, defineTool, OFFSET, opening, type Tool } from "./tool.ts";

/** About what fills an answer, so that few pages are read in vain. */
const PAGES_AT_ONCE = 8;
const DEFAULT_IMAGE_WIDTH = 1000;
const MAX_IMAGE_WIDTH = 2000;

const NUMBER = z.int().min(1);

export const readDocument: Tool = defineTool({
  description:
    "Reads a document as Markdown: a range of pages, or all of a format that has none. Scans are read by OCR.",
  input: z.object({
    ...DOCUMENT,
    from: NUMBER.default(1).describe("The first page."),
    to: NUMBER.optional().describe("The last page."),
    offset: OFFSET,
  }),
  async run({ from, to = Infinity, offset, ...named }, ask) {
    const variables = opening(named);
    const { document } = await ask(ToolPagesDocument, {
      ...variables,
      from,
      to: Math.min(to, from + PAGES_AT_ONCE - 1),
    });
    if (document?.pageCount == null)
      return stretchOfText((await ask(ToolMarkdownDocument, variables)).document?.markdown ?? "", offset);

    const { pageCount, pages } = document;
    if (!pages?.length) throw new QuireError("BAD_INPUT", `There is no page in that range: the last is ${pageCount}.`);
    const [first, ...others] = pages.map(
      ({ number, markdown }) => `[Page ${number} of ${pageCount}]\n\n${markdown}\n\n`,
    );
    if (first.length > offset + MAX_ANSWER_CHARS) return stretchOfText(first, offset, { from });
    let text = first.slice(offset);
    let next = from + 1;
    for (; others.length > 0 && text.length + others[0].length <= MAX_ANSWER_CHARS; next++) text += others.shift();
    return next > Math.min(to, pageCount) ? text.trimEnd() : text + moreNote({ from: next, offset: 0 });
  },
});

export const getTables: Tool = defineTool({
  description: "Gives the tables of a document, or of one page, as Markdown. A table that runs over pages is one.",
  input: z.object({ ...DOCUMENT, page: NUMBER.optional(), offset: OFFSET }),
  async run({ page, offset, ...named }, ask) {
    const { document } = await ask(ToolTablesDocument, { ...opening(named), page, isOnePage: page !== undefined });
    const tables = (document?.page ?? document)?.tables;
    if (!tables) throw new QuireError("BAD_INPUT", `The document has no page ${page}.`);
    const titled = tables.map(
      ({ caption, markdown, place }, index) => `Table ${index + 1}${spotNote(place)}: ${caption ?? ""}\n\n${markdown}`,
    );
    return stretchOfText(titled.join("\n\n"), offset) || "No tables.";
  },
});

export const getImage: Tool = defineTool({
  description:
    "Shows a page or a figure. For the Markdown's `#figure-3` give `figure` alone, and for `#page-7-figure-1` give both.",
  input: z.object({
    ...DOCUMENT,
    page: NUMBER.optional(),
    figure: NUMBER.optional(),
    width: NUMBER.max(MAX_IMAGE_WIDTH).default(DEFAULT_IMAGE_WIDTH).describe("In pixels."),
  }),
  async run({ page, figure, width, ...named }, ask) {
    const hasFigure = figure !== undefined;
    const { document } = await ask(ToolImageDocument, {
      ...opening(named),
      page,
      figure,
      width,
      hasFigure,
      hasPage: page !== undefined || !hasFigure,
    });
    const { base64, mediaType = "" } = (document?.figure ?? document?.page?.figure ?? document?.page)?.render ?? {};
    if (!base64)
      throw new QuireError("NOT_FOUND", `The document has no such ${hasFigure ? "figure that can be drawn" : "page"}.`);
    return { base64, mediaType };
  },
});
