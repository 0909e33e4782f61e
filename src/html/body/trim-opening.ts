import { closest, HEADING_TAGS, type HtmlNode, lengthOf, textOf } from "../tree/node.ts";
import type { Survey } from "./survey.ts";

export interface Opening {
  title: string | null;
  description: string | null;
  headline: HtmlNode | undefined;
}

const CREDIT = /^(?:(?:written |posted )?by|von|par|por|published|posted|(?:last )?updated)\b(?!.*[.!?]$)/i;
const DATE = /^.{0,20}\d.{0,12}\b20\d\d\b(?!.*[.!?]$).{0,20}$/;
const SENTENCE_END = /[.!?。！？]["'”’»)]*$/;
/** An element with the headline and no more text than this is the article's header. */
const MAX_HEADER_LENGTH = 350;
const MIN_PARAGRAPH_LENGTH = 100;
/** More than this before the first paragraph is no preamble, but the text. */
const MAX_TRIMMED_SHARE = 0.25;

/** Cuts what precedes the text or has a field of its own: the site's lines, the title, a standfirst and a dateline. */
export function trimOpening(blocks: HtmlNode[], opening: Opening, survey: Survey): HtmlNode[] {
  const budget = lengthOf(blocks) * MAX_TRIMMED_SHARE;
  const without = (all: HtmlNode[], cut: HtmlNode[]): HtmlNode[] => {
    const unwanted = new Set(lengthOf(cut) < budget ? cut : []);
    return all.filter((block) => !unwanted.has(block));
  };
  const body = without(blocks, headerBlocks(blocks, opening, survey));
  const lines = body.slice(0, Math.max(0, body.findIndex(isSubstantial)) || 1);
  const title = opening.title?.toLowerCase();
  const repeats = new Set(lines.filter((line) => title && textOf(line).toLowerCase() === title));
  return without(body, lines.filter(isDateline)).filter((block) => !repeats.has(block));
}

/** Those before the headline, and those beside it that are not the article's first sentences. */
function headerBlocks(blocks: HtmlNode[], { headline, description }: Opening, { text }: Survey): HtmlNode[] {
  if (!headline) return [];
  const fillsParent = ({ parent }: HtmlNode): boolean =>
    !parent || text[parent.index] > headline.textLength + MAX_HEADER_LENGTH;
  const header = closest(headline, fillsParent) ?? headline;
  return blocks.filter((block) => {
    const isAround = block.lastIndex > header.lastIndex;
    if (!block.textLength || isAround || block.index > header.lastIndex || /^fig/.test(block.tag)) return false;
    if (block.index < headline.index || HEADING_TAGS.has(block.tag)) return true;
    return block.tag === "p" && (textOf(block) === description || !SENTENCE_END.test(textOf(block)));
  });
}

function isSubstantial({ tag, textLength }: HtmlNode): boolean {
  return textLength >= MIN_PARAGRAPH_LENGTH && !HEADING_TAGS.has(tag) && !tag.startsWith("fig");
}

function isDateline(block: HtmlNode): boolean {
  if (block.tag !== "p" || block.textLength >= MIN_PARAGRAPH_LENGTH) return false;
  return CREDIT.test(textOf(block)) || DATE.test(textOf(block));
}
