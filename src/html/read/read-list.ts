import { formatNumber, styleOfSample } from "../../model/number-style.ts";
import { safeUrl } from "../../model/safe-url.ts";
import type { Block, ListItem, TextStyle } from "../../model/tree.ts";
import { BLOCK_TAGS, type HtmlChild, type HtmlNode, isNode, tagSet } from "../markup/node.ts";
import { isMarkedAsNote } from "./footnotes.ts";
import type { ReadInside, Reading } from "./reading.ts";
import { styleInside } from "./style.ts";

export const LIST_TAGS = tagSet("ul ol menu dir");

/** A list, and after it those of its items that are footnotes. */
export function readList(list: HtmlNode, style: TextStyle, reading: Reading, readInside: ReadInside): Block[] {
  const items: ListItem[] = [];
  const notes: Block[] = [];
  const before: Block[] = [];
  const nextMarker = markersOf(list);
  let loose: HtmlChild[] = [];
  let looseStyle = style;
  // Editors write a nested list after its item, not inside it.
  const endLoose = (): void => {
    if (loose.length)
      for (const block of readInside(list, looseStyle, loose)) (items.at(-1)?.blocks ?? before).push(block);
    loose = [];
  };
  for (const [child, outer] of unwrapItems(list, style, reading)) {
    if (!isNode(child) || child.tag !== "li") {
      if (outer !== looseStyle) endLoose();
      looseStyle = outer;
      loose.push(child);
      continue;
    }
    endLoose();
    if (reading.isLeftOut(child) || reading.tabs.moved.has(child)) continue;
    const marker = nextMarker(child);
    const label = reading.footnotes.labels.get(child);
    const blocks = readInside(child, styleInside(child, outer));
    if (blocks.length === 0) continue;
    if (label !== undefined || isMarkedAsNote(child)) notes.push({ kind: "footnote", label: label ?? null, blocks });
    else items.push({ kind: "item", marker, blocks });
  }
  endLoose();
  return before.concat(items.length > 0 ? [{ kind: "list", items }] : [], notes);
}

/** A list's children, each with the style around it. Templates put a wrapper or a link between a list and its items. */
function unwrapItems(holder: HtmlNode, style: TextStyle, reading: Reading): [HtmlChild, TextStyle][] {
  return holder.children.flatMap((child): [HtmlChild, TextStyle][] => {
    if (!isNode(child) || !wrapsItems(child) || reading.isLeftOut(child)) return [[child, style]];
    const url = safeUrl(child.tag === "a" ? child.attributes.href : undefined, reading.baseUrl);
    return unwrapItems(child, styleInside(child, url ? { ...style, url } : style), reading);
  });
}

function wrapsItems(node: HtmlNode): boolean {
  if (!node.isBlock || (BLOCK_TAGS.has(node.tag) && node.tag !== "div")) return false;
  return node.children.some((child) => isItem(child) || (isNode(child) && wrapsItems(child)));
}

function isItem(child: HtmlChild): boolean {
  return isNode(child) && child.tag === "li";
}

function markersOf({ tag, attributes, children }: HtmlNode): (item: HtmlNode) => string {
  if (tag !== "ol") return () => "•";
  const step = attributes.reversed === undefined ? 1 : -1;
  let next = integerOf(attributes.start) ?? (step < 0 ? children.filter(isItem).length : 1);
  return (item) => {
    const number = integerOf(item.attributes.value) ?? next;
    next = number + step;
    return `${formatNumber(number, styleOfSample(item.attributes.type ?? attributes.type ?? "1"))}.`;
  };
}

function integerOf(value: string | undefined): number | undefined {
  return value !== undefined && /^\s*-?\d{1,9}\s*$/.test(value) ? Number(value) : undefined;
}
