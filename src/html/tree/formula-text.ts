import { collapseSpace, findDescendant, type HtmlNode, rawText } from "./node.ts";

/** A `math` element's TeX source where it has one, since its symbols alone would make "ab" of a fraction. */
export function formulaText(math: HtmlNode): string {
  const source = findDescendant(
    math,
    ({ tag, attributes }) => tag === "annotation" && /tex$/i.test(attributes.encoding ?? ""),
  );
  return collapseSpace(source ? rawText(source) : (math.attributes.alttext ?? rawText(math))).trim();
}
