import type { Block } from "../../model/tree.ts";
import { anyOf } from "../any-of.ts";
import { cut, lengthOfParts, type Part } from "./part.ts";
import type { IsSitePage } from "./site-page.ts";

const AFTERWORDS = String.raw`
  related(?! work).{0,40}, you (?:may|might) (?:also|like|be interested).{0,30}, more (?:from|stories|news|like).{0,30},
  recommended(?: for you| articles| posts| stories)?, most (?:read|popular), (?:the )?latest, top stories, trending(?: now)?, also \w+, (?:read|up) next, keep reading,
  (?:our )?(?:recent|latest|popular|similar|other|more) (?:posts|articles|stories|news|blogs), about the authors?,
  leave a (?:comment|reply), (?:\d+ )?comments, join the (?:conversation|discussion), share this.{0,20},
  (?:ähnliche|weitere) (?:artikel|beiträge), mehr zum thema, das könnte .{0,20}interessieren`;
const SIGN_OFFS = String.raw`
  ^\W{0,2}(?:©|copyright\b), all rights reserved, appeared first on, ^this entry was posted,
  ^\W{0,2}(?:tags?|tagged|filed under|posted in|categor(?:y|ies)|sources?|photos?|images?)\b ?\w* ?:,
  ^\W{0,2}(?:follow (?:us|me|him|her)|subscribe|sign up|join our|like us|click here|have a tip)\b,
  \bour (?:\w+ )?newsletters?\b, \bsubscribe to .{0,30}newsletter,
  \bfollow .{0,40}\bon (?:twitter|facebook|instagram)`;
/** Heads what a site puts after an article. */
const AFTERWORD = new RegExp(String.raw`^${anyOf(AFTERWORDS)}\W{0,3}$`, "i");
/** A line that is about the site or the reader, not the subject. */
const SIGN_OFF = new RegExp(anyOf(SIGN_OFFS), "i");

const MAX_HEADING_LENGTH = 50;
const MIN_TITLE_LENGTH = 20;
const MAX_TEASER_LENGTH = 350;
const MIN_TEXT_LENGTH = 200;
const MAX_SIGN_OFF_LENGTH = 300;
/** Trimming stops at a block longer than this, and at this share of the text. */
const MAX_AFTERWORD_LENGTH = 600;
const MAX_TRIMMED_SHARE = 0.25;

/** Cuts what the site adds after the last paragraph. */
export function trimEnding(all: Part[], isSitePage: IsSitePage): void {
  const text = all.filter(({ block }) => block.kind !== "footnote");
  const start = startOfTeasers(text, isSitePage);
  cut(text.slice(start), "is a teaser after the text");
  const parts = text.slice(0, start);
  let budget = lengthOfParts(parts) * MAX_TRIMMED_SHARE;
  let end = parts.length;
  for (let index = end - 1; index > 0; index--) {
    const part = parts[index];
    budget -= part.length;
    if (budget < 0 || part.length > MAX_AFTERWORD_LENGTH) break;
    const rule = startsAfterword(part) ? "follows a heading such as Related" : end === index + 1 && signOffRule(part);
    if (!rule) continue;
    cut(parts.slice(index, end), rule);
    end = index;
  }
}

/** Where a closing run of linked titles starts, each with a few words. It can be longer than a short piece. */
function startOfTeasers(parts: Part[], isSitePage: IsSitePage): number {
  let start = parts.length;
  let count = 0;
  let words = 0;
  for (let index = parts.length - 1; index > 0 && words <= MAX_TEASER_LENGTH; index--) {
    const { block, length } = parts[index];
    const titles = (block.kind === "list" ? block.items.map(({ blocks }) => blocks[0]) : [block]).map((first) =>
      startsWithTitle(first, isSitePage),
    );
    if (titles.every(Boolean) && length <= titles.length * MAX_TEASER_LENGTH) {
      count += titles.length;
      words = 0;
      if (block.kind === "heading" && lengthOfParts(parts.slice(0, index)) >= MIN_TEXT_LENGTH) start = index;
    } else if (count > 0 && words === 0 && startsAfterword(parts[index])) return index;
    else words += length;
  }
  return start;
}

function startsWithTitle(block: Block, isSitePage: IsSitePage): boolean {
  const first = "inlines" in block ? block.inlines[0] : undefined;
  if (first?.kind !== "text" || !first.url || first.code || first.text.length < MIN_TITLE_LENGTH) return false;
  return !first.url.includes("#") && isSitePage(first.url);
}

function startsAfterword({ text }: Part): boolean {
  return text.length <= MAX_HEADING_LENGTH && AFTERWORD.test(text);
}

function signOffRule({ block: { kind }, text }: Part): string | undefined {
  if (kind === "heading" || kind === "divider") return "has nothing left under it";
  return text.length <= MAX_SIGN_OFF_LENGTH && SIGN_OFF.test(text) ? "is the site's sign-off" : undefined;
}
