const SYNTAX = /[\\`*[\]~<]|(?<![A-Za-z\d])_|_(?![A-Za-z\d])|&(?=#?\w{0,32}(?:;|$))|!$/g;
const LINE_START = /^( ?)(?:([#>]|[-+=|:](?=[-=|: ]|$))|(\d{1,9})([.)](?: |$)))/;
const BARE_URL = /(?:https?:\/\/|www\.)\S*/gi;

/**
 * Keeps one text node text. Unlike a whole line, it can have any markup on either side,
 * so this escapes what could be syntax with a neighbour's help too.
 */
export function escapeFragment(text: string): string {
  const escaped = text
    .replace(SYNTAX, (character) => (character === "<" ? "&lt;" : `\\${character}`))
    .replace(LINE_START, "$1$3\\$2$4");
  // GFM links a bare URL up to the next space, with any backslash or backtick on the way.
  return escaped.replace(BARE_URL, (url: string, at: number) =>
    url.includes("\\") || at + url.length === escaped.length ? url.replace(/:(?=\/\/)|(?<=www)\./gi, "\\$&") : url,
  );
}

/** Markdown decodes entities and escapes in a link's address, which could spell a scheme that was not there. */
export function escapeDestination(url: string): string {
  return url.replace(/[\s<>\\`|]/g, encodeURIComponent).replace(/[()]|&(?=#?\w+;)/g, "\\$&");
}
