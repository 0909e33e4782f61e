import { closest, type HtmlNode } from "../markup/node.ts";
import { SENTENCE_END, type Survey } from "./measure.ts";
import { cut, lengthOfParts, type Part } from "./part.ts";

export interface Opening {
  title: string | null;
  description: string | null;
  headline: HtmlNode | undefined;
}

const CREDIT = /^(?:(?:written |posted )?by|von|par|por|published|posted|(?:last )?updated)\b(?!.*[.!?]$)/i;
const DATE = /^.{0,20}\d.{0,12}\b20\d\d\b(?!.*[.!?]$).{0,20}$/;
/** An element with the headline and no more text than this is the article's header. */
const MAX_HEADER_LENGTH = 350;
const MIN_PARAGRAPH_LENGTH = 100;
/** More than this before the first paragraph is no preamble, but the text. */
const MAX_TRIMMED_SHARE = 0.25;

/** Cuts what precedes the text or has a field of its own: the site's lines, the title, a standfirst and a dateline. */
export function trimOpening(parts: Part[], opening: Opening, survey: Survey): void {
  const budget = lengthOfParts(parts) * MAX_TRIMMED_SHARE;
  const cutIfSmall = (unwanted: Part[], rule: string): void =>
    cut(lengthOfParts(unwanted) < budget ? unwanted : [], rule);
  const header = headerParts(parts, opening, survey);
  cutIfSmall(header, "stands in the article's header");
  // In a short piece, a standfirst can be too much of the text for that.
  cut(
    header.filter(({ block, text }) => block.kind === "heading" && text === opening.description),
    "is the standfirst",
  );
  const body = parts.filter(({ cutBy }) => !cutBy);
  const lines = body.slice(0, Math.max(0, body.findIndex(isSubstantial)) || 1);
  const title = opening.title?.toLowerCase();
  cut(
    lines.filter(({ text }) => title && text.toLowerCase() === title),
    "is the title",
  );
  cutIfSmall(lines.filter(isDateline), "is a dateline");
}

/** Those before the headline, and those beside it that are not the article's first sentences. */
function headerParts(parts: Part[], { headline, description }: Opening, survey: Survey): Part[] {
  if (!headline) return [];
  const fillsParent = ({ parent }: HtmlNode): boolean =>
    !parent || survey.text[parent.index] > headline.textLength + MAX_HEADER_LENGTH;
  const header = closest(headline, fillsParent) ?? headline;
  // A heading with paragraphs before it is a section's, though it may be the likest to the title.
  const before = parts.filter((part) => part.source.index < headline.index && isSentences(part));
  if (before.length > 1) return [];
  return parts.filter(({ block: { kind }, source, text, length }) => {
    if (!length || source.lastIndex > header.lastIndex || kind === "caption") return false;
    if (source.index < headline.index || kind === "heading") return true;
    return kind === "paragraph" && (text === description || !SENTENCE_END.test(text));
  });
}

function isSubstantial({ block: { kind }, length }: Part): boolean {
  return length >= MIN_PARAGRAPH_LENGTH && kind !== "heading" && kind !== "caption";
}

function isSentences(part: Part): boolean {
  return isSubstantial(part) && SENTENCE_END.test(part.text);
}

function isDateline({ block, text, length }: Part): boolean {
  return block.kind === "paragraph" && length < MIN_PARAGRAPH_LENGTH && (CREDIT.test(text) || DATE.test(text));
}
