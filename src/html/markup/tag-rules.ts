import { tagSet } from "./node.ts";

/** A start tag ends the outermost open element named in `ends`, looking no further out than `within`. */
export interface ImpliedEnd {
  ends: ReadonlySet<string>;
  within: ReadonlySet<string>;
}

export const CELL_SCOPE = tagSet("table td th caption");
/** What an end tag cannot reach out of, where that is not a cell. */
export const END_SCOPES = new Map([
  ["table", new Set<string>()],
  ["li", tagSet("table td th caption ul ol")],
  ...["caption", "colgroup", "thead", "tbody", "tfoot", "tr", "td", "th"].map((tag) => [tag, tagSet("table")] as const),
]);
export const PARAGRAPH_END: ImpliedEnd = {
  ends: tagSet("p"),
  within: tagSet("table td th caption button object noscript"),
};
export const IMPLIED_ENDS = new Map(
  [
    ["li", "li", "ul ol menu table blockquote section article"],
    ["dd dt", "dd dt", "dl table"],
    ["td th", "td th", "tr table"],
    ["tr", "tr td th caption colgroup", "table"],
    ["thead tbody tfoot", "thead tbody tfoot tr td th caption colgroup", "table"],
    ["option", "option", "select datalist"],
    ["button", "button", "table"],
    ["rt rp", "rt rp", "ruby"],
  ].flatMap(([starts, ends, within]) =>
    starts.split(" ").map((tag): [string, ImpliedEnd] => [tag, { ends: tagSet(ends), within: tagSet(within) }]),
  ),
);

/** These go on in the next block when one ends before they do. */
export const FORMATTING_TAGS = tagSet("a b big code em font i nobr s small strike strong tt u");
/** No formatting goes into these or comes out of them. */
export const FORMATTING_SCOPE = tagSet("td th caption object");
