import { createNode, type HtmlNode, type HtmlPage, textOf } from "../tree/node.ts";
import { isBoilerplate } from "./boilerplate.ts";
import { addBlock, type BlockContext, cleanItem } from "./clean-blocks.ts";
import { findFootnotes } from "./footnotes.ts";
import { locateBody } from "./locate-body.ts";
import { sitePageTest } from "./site-page.ts";
import { surveyPage } from "./survey.ts";
import { trimEnding } from "./trim-ending.ts";
import { type Opening, trimOpening } from "./trim-opening.ts";

export interface BodyOptions extends Opening {
  baseUrl: string | undefined;
  /** Any address on the page's own site. */
  siteUrl: string | undefined;
  /** The element that the caller chose as the body. */
  selected: HtmlNode | undefined;
}

/** The article as a tree of allowed markup, from which its HTML, Markdown and text are all written. */
export function extractBody(page: HtmlPage, options: BodyOptions): HtmlNode {
  const { baseUrl, title, headline, selected } = options;
  const isSitePage = sitePageTest(options.siteUrl);
  const survey = surveyPage(page, selected ?? page.body, headline, isSitePage);
  const container = selected ?? locateBody(page, survey, headline);
  const footnotes = findFootnotes(page, container);
  const shownTitle = headline && title && textOf(headline).startsWith(title) ? headline : undefined;
  const context: BlockContext = {
    baseUrl,
    footnotes,
    nesting: 0,
    isDropped: (node) => survey.dropped[node.index] === 1 || node === shownTitle || footnotes.notes.has(node),
    isBoilerplate: (blocks, node) => node !== container && isBoilerplate(blocks, node, isSitePage),
  };
  const blocks = trimEnding(trimOpening(addBlock([], container, context), options, survey));
  const noteContext = { ...context, isBoilerplate: () => false };
  const notes = [...footnotes.notes].map(([note, number]) =>
    cleanItem("li", note, noteContext, { "data-footnote": String(number) }),
  );
  return createNode("div", {}, notes.length ? [...blocks, createNode("ol", {}, notes)] : blocks);
}
