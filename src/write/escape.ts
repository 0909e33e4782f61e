const INLINE_SYNTAX = /[`*~]|_+|\\(?=[!-/:-@[-`{-~\n]|$)|\]\(|<(?=[A-Za-z/!?]|[^\s<>@]*@)|&(?=#?[A-Za-z0-9]{1,32};)/g;
const MAY_BE_INLINE_SYNTAX = /[`*~_\\<&]|\]\(/;
const BARE_URL = /(?:https?:\/\/|www\.)\S*/gi;
const ALPHANUMERIC = /[\p{L}\p{N}]/u;

/** A heading, quote, bullet, fence, link definition, task box, rule, underline or table delimiter. */
const BLOCK_SYNTAX =
  /^(?:#{1,6}(?:\s|$)|>|[-+*](?:\s|$)|~~~|\[(?:[^\]\\]|\\.){0,999}(?:\]:|$)|\[[ xX]\](?:\s|$)|[-=:|\s]+$)/;
const LIST_NUMBER = /^(\d{1,9})([.)](?:\s|$))/;

/** Makes text stay text wherever GFM would take it for markup. */
export function escapeMarkdown(text: string): string {
  return escapeLineStarts(escapeInline(text));
}

/** Enough for text that cannot start a line, as in a heading. A pipe table must also escape its cells' `|`. */
export function escapeInline(text: string): string {
  return MAY_BE_INLINE_SYNTAX.test(text) ? escapePart(text, hasTildePair(text), false) : text;
}

/** For a part of a text. `hasTildes` is about the whole. */
export function escapePart(text: string, hasTildes: boolean, isBeforeMarkup: boolean): string {
  const escaped = text.replace(INLINE_SYNTAX, (syntax: string, at: number): string => {
    if (syntax === "](") return "]\\(";
    if (syntax === "~") return hasTildes ? "\\~" : syntax;
    return isInert(syntax, text[at - 1] ?? "", text[at + syntax.length] ?? "") ? syntax : syntax.replace(/./g, "\\$&");
  });
  return escaped.replace(BARE_URL, (url: string, at: number): string => {
    const holdsMarkup = url.includes("\\") || (isBeforeMarkup && at + url.length === escaped.length);
    // GFM links a bare URL and shows any markup in it as text, so such a URL must not be recognised.
    return holdsMarkup ? url.replace(/:(?=\/\/)|(?<=www)\./gi, "\\$&") : url;
  });
}

/** One tilde cannot strike anything through. */
export function hasTildePair(text: string): boolean {
  return text.indexOf("~") !== text.lastIndexOf("~");
}

/** Trims each line, since an indent would make it code. */
export function escapeLineStarts(markdown: string): string {
  if (!markdown.includes("\n")) return escapeLineStart(markdown);
  return markdown.split("\n").map(escapeLineStart).join("\n");
}

function escapeLineStart(untrimmed: string): string {
  const line = untrimmed.trim();
  return BLOCK_SYNTAX.test(line) ? `\\${line}` : line.replace(LIST_NUMBER, "$1\\$2");
}

/** Emphasis marks mean nothing between spaces, nor do underscores inside a word. */
function isInert(syntax: string, before: string, after: string): boolean {
  const isUnderscore = syntax[0] === "_";
  if (isUnderscore && ALPHANUMERIC.test(before) && ALPHANUMERIC.test(after)) return true;
  return (isUnderscore || syntax === "*") && before === " " && after === " ";
}
