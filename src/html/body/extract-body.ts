import type { Explain } from "../../model/decision.ts";
import type { Limits } from "../../model/limits.ts";
import type { Block } from "../../model/tree.ts";
import { entriesOf } from "../../write/entries.ts";
import { type HtmlNode, type HtmlPage, textOf } from "../markup/node.ts";
import { findFootnotes } from "../read/footnotes.ts";
import { assetSource } from "../read/picture.ts";
import { readBlocks } from "../read/read-blocks.ts";
import type { Reading } from "../read/reading.ts";
import { findTabs } from "../read/tabs.ts";
import { dropBoilerplate } from "./boilerplate.ts";
import { explainBody } from "./explain-body.ts";
import { locateBody } from "./locate-body.ts";
import { leaveOut } from "./measure.ts";
import { markCaptions, type Part, partsOf } from "./part.ts";
import { sitePageTest } from "./site-page.ts";
import { surveyPage } from "./survey.ts";
import { trimEnding } from "./trim-ending.ts";
import { type Opening, trimOpening } from "./trim-opening.ts";
import { trimRepeats } from "./trim-repeats.ts";

interface BodyOptions extends Opening {
  limits: Limits;
  baseUrl: string | undefined;
  /** Any address on the page's own site. */
  siteUrl: string | undefined;
  /** The element that the caller chose as the body. */
  selected: HtmlNode | undefined;
  explain: Explain | undefined;
}

export function extractBody(page: HtmlPage, options: BodyOptions): Block[] {
  const { limits, baseUrl, title, headline, selected, explain } = options;
  const isSitePage = sitePageTest(page, options.siteUrl);
  const survey = surveyPage(page, selected ?? page.body, headline, isSitePage);
  const container = selected ?? locateBody(page, survey, headline);
  dropBoilerplate(page, container, survey, isSitePage);
  if (headline && title && textOf(headline).includes(title)) leaveOut(survey, headline, "is the title");

  const footnotes = findFootnotes(page, container);
  // Whatever a cited note is called or holds, it is part of the article.
  for (const { index, lastIndex } of footnotes.labels.keys()) {
    for (let at = index; at <= lastIndex; at++) if (page.nodes[at].isBlock) survey.dropped[at] = 0;
  }
  const sources = new Map<Block, HtmlNode>();
  const tabs = findTabs(page.nodes, container);
  for (const panel of tabs.labels.keys()) survey.dropped[panel.index] = 0;
  const isLeftOut = ({ index }: HtmlNode): boolean => survey.dropped[index] === 1;
  const reading: Reading = { page, limits, baseUrl, footnotes, tabs, isLeftOut, pictureSource: assetSource, sources };

  const parts = partsOf(readBlocks(container, reading), sources, survey);
  markCaptions(parts);
  trimRepeats(parts);
  trimOpening(uncut(parts), options, survey);
  trimEnding(uncut(parts), isSitePage);
  if (explain) explainBody(reading, container, survey, parts, explain);
  const blocks = uncut(parts).map(({ block }) => block);
  return blocks.concat(notesElsewhere(blocks, reading));
}

function uncut(parts: Part[]): Part[] {
  return parts.filter(({ cutBy }) => !cutBy);
}

/** The notes that the body cites and does not hold. */
function notesElsewhere(blocks: Block[], reading: Reading): Block[] {
  const { labels } = reading.footnotes;
  if (labels.size === 0) return [];
  const holders = entriesOf(blocks).flatMap((entry) => entry.holders);
  const held = new Set(holders.map((holder) => holder.kind === "footnote" && holder.label));
  return [...labels].flatMap(([note, label]) => (held.has(label) ? [] : readBlocks(note, reading)));
}
