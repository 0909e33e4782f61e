import { closest, createNode, type HtmlNode, type HtmlPage } from "../tree/node.ts";
import { isBoilerplate, trimBlocks } from "./boilerplate.ts";
import { addBlock, type BlockContext, cleanBlocks, cleanItem } from "./clean-blocks.ts";
import { findFootnotes } from "./footnotes.ts";
import { locateBody } from "./locate-body.ts";
import { type Survey, surveyPage } from "./survey.ts";

export interface BodyOptions {
  baseUrl: string | undefined;
  /** Any address on the page's own site. */
  siteUrl: string | undefined;
  /** The heading that shows the title. */
  headline: HtmlNode | undefined;
  /** The element that the caller chose as the body. */
  selected: HtmlNode | undefined;
}

/** An element with the headline and no more text than this is the header, with its standfirst and dateline. */
const MAX_HEADER_LENGTH = 350;

/** The article as a tree of allowed markup, from which its HTML, Markdown and text are all written. */
export function extractBody(page: HtmlPage, { baseUrl, siteUrl, headline, selected }: BodyOptions): HtmlNode {
  const site = hostOf(siteUrl);
  const isSameSite = (href: string): boolean => [undefined, site].includes(hostOf(href));
  const survey = surveyPage(page, selected ?? page.body, headline, isSameSite);
  const container = selected ?? locateBody(page, survey, headline);
  const footnotes = findFootnotes(page, container);
  const context: BlockContext = {
    baseUrl,
    footnotes,
    isDropped: (node) => survey.dropped[node.index] === 1 || node === headline || footnotes.notes.has(node),
    isBoilerplate: (blocks, node) => node !== container && isBoilerplate(blocks, node, isSameSite),
  };
  const blocks = trimBlocks(afterHeadline(addBlock([], container, context), headline, survey));
  const noteContext = { ...context, isBoilerplate: () => false };
  const notes = [...footnotes.notes].map(([note, number]) =>
    cleanItem("li", note, noteContext, { "data-footnote": String(number) }),
  );
  return createNode("div", {}, notes.length ? [...blocks, createNode("ol", {}, notes)] : blocks);
}

function hostOf(url: string | undefined): string | undefined {
  return url?.match(/^(?:https?:)?\/\/(?:www\.)?([^/?#]*)/i)?.[1].toLowerCase();
}

/** What comes before the headline is the site's, unless it is most of the text. */
function afterHeadline(blocks: HtmlNode[], headline: HtmlNode | undefined, survey: Survey): HtmlNode[] {
  if (!headline) return blocks;
  const header =
    closest(headline, ({ parent }) => !parent || survey.text[parent.index] > headline.textLength + MAX_HEADER_LENGTH) ??
    headline;
  const after = blocks.filter(
    (block) =>
      !block.textLength || block.tag === "figure" || block.index > header.lastIndex || block.lastIndex > header.index,
  );
  return createNode("div", {}, after).textLength > createNode("div", {}, blocks).textLength * 0.75 ? after : blocks;
}
