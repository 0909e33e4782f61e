import { anyOf } from "../any-of.ts";
import { HEADING_TAGS, type HtmlNode, lengthOf, textOf } from "../tree/node.ts";

const AFTERWORDS = String.raw`
  related(?! work).{0,40}, you (?:may|might) (?:also|like|be interested).{0,30}, more (?:from|stories|news|like).{0,30},
  recommended(?: for you| articles| posts| stories)?, most (?:read|popular), (?:read|up) next, keep reading,
  (?:our )?(?:recent|latest|popular|similar|other|more) (?:posts|articles|stories|news|blogs), about the authors?,
  leave a (?:comment|reply), (?:\d+ )?comments, join the (?:conversation|discussion), share this.{0,20},
  (?:ähnliche|weitere) (?:artikel|beiträge), mehr zum thema, das könnte .{0,20}interessieren`;
const SIGN_OFFS = String.raw`
  ^\W{0,2}(?:©|copyright\b), all rights reserved, appeared first on, ^this entry was posted,
  ^\W{0,2}(?:tags?|tagged|filed under|posted in|categor(?:y|ies)|sources?|photos?|images?)\b ?\w* ?:,
  ^\W{0,2}(?:follow (?:us|me|him|her)|subscribe|sign up|join our|like us|click here|have a tip)\b,
  \bour (?:\w+ )?newsletters?\b, \bsubscribe to .{0,30}newsletter, can be reached at,
  \bfollow .{0,40}\bon (?:twitter|facebook|instagram)`;
/** Heads what a site puts after an article. */
const AFTERWORD = new RegExp(String.raw`^${anyOf(AFTERWORDS)}\W{0,3}$`, "i");
/** A line that is about the site or the reader, not the subject. */
const SIGN_OFF = new RegExp(anyOf(SIGN_OFFS), "i");

const MAX_HEADING_LENGTH = 50;
const MAX_SIGN_OFF_LENGTH = 300;
/** Trimming stops at a block longer than this, and at this share of the text. */
const MAX_AFTERWORD_LENGTH = 600;
const MAX_TRIMMED_SHARE = 0.25;

/** Cuts what the site adds after the last paragraph. */
export function trimEnding(blocks: HtmlNode[]): HtmlNode[] {
  let budget = lengthOf(blocks) * MAX_TRIMMED_SHARE;
  let end = blocks.length;
  for (let index = end - 1; index > 0; index--) {
    const block = blocks[index];
    budget -= block.textLength;
    if (budget < 0 || block.textLength > MAX_AFTERWORD_LENGTH) break;
    if (startsAfterword(block) || (end === index + 1 && isSignOff(block))) end = index;
  }
  return blocks.slice(0, end);
}

function startsAfterword(block: HtmlNode): boolean {
  const isLine = block.tag === "p" || HEADING_TAGS.has(block.tag);
  return isLine && block.textLength <= MAX_HEADING_LENGTH && AFTERWORD.test(textOf(block));
}

/** A heading or a rule with nothing left under it is one too. */
function isSignOff(block: HtmlNode): boolean {
  if (HEADING_TAGS.has(block.tag) || block.tag === "hr") return true;
  return block.tag === "p" && block.textLength <= MAX_SIGN_OFF_LENGTH && SIGN_OFF.test(textOf(block));
}
