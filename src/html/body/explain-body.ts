import type { Explain } from "../../model/decision.ts";
import { contains, type HtmlNode, lengthOf, namesOf, TEXTLESS_TAGS, textOf } from "../markup/node.ts";
import type { Reading } from "../read/reading.ts";
import type { Survey } from "./measure.ts";
import type { Part } from "./part.ts";

const SHOWN_LENGTH = 80;

/** Tells which element is the body, and in the page's order, why each piece of text is not in it. */
export function explainBody(
  { page, tabs, footnotes }: Reading,
  body: HtmlNode,
  survey: Survey,
  parts: Part[],
  explain: Explain,
): void {
  const removals = parts.flatMap(({ source, text, block, cutBy }) =>
    cutBy ? { node: source, rule: cutBy, text: text || textOf(source) || `(${block.kind})` } : [],
  );
  const isMoved = (node: HtmlNode): boolean => tabs.moved.has(node) || footnotes.labels.has(node);
  const isOnlyMoved = ({ index, lastIndex, textLength }: HtmlNode): boolean =>
    lengthOf(page.nodes.slice(index, lastIndex + 1).filter(isMoved)) === textLength;
  for (let index = page.body.index; index <= page.body.lastIndex; index++) {
    const node = page.nodes[index];
    if (contains(node, body)) continue;
    const ownRule = survey.dropped[index] ? survey.rules.get(node) : undefined;
    const rule = ownRule ?? (contains(body, node) ? undefined : "stands outside the body's element");
    if (!rule) continue;
    if (!isOnlyMoved(node) && !TEXTLESS_TAGS.has(node.tag)) removals.push({ node, rule, text: textOf(node) });
    index = node.lastIndex;
  }
  const tell = (isTaken: boolean, rule: string, text: string): void =>
    explain({ subject: "body", isTaken, rule, text: text.slice(0, SHOWN_LENGTH), box: null });
  const opening = parts.find(({ text, cutBy }) => text && !cutBy)?.text ?? "";
  tell(true, `is the content of <${`${body.tag} ${namesOf(body).trim()}`.trim()}>`, opening);
  for (const { rule, text } of removals.sort((a, b) => a.node.index - b.node.index)) tell(false, rule, text);
}
