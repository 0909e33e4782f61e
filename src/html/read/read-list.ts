import { formatNumber, styleOfSample } from "../../model/number-style.ts";
import type { Block, ListItem, TextStyle } from "../../model/tree.ts";
import { type HtmlChild, type HtmlNode, isNode, tagSet } from "../markup/node.ts";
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
  // Editors write a nested list after its item, not inside it.
  const endLoose = (): void => {
    if (loose.length) for (const block of readInside(list, style, loose)) (items.at(-1)?.blocks ?? before).push(block);
    loose = [];
  };
  for (const child of list.children.flatMap((child) => unwrapItems(child, reading))) {
    if (!isNode(child) || child.tag !== "li") {
      loose.push(child);
      continue;
    }
    endLoose();
    if (reading.isLeftOut(child) || reading.tabs.moved.has(child)) continue;
    const marker = nextMarker(child);
    const label = reading.footnotes.labels.get(child);
    const blocks = readInside(child, styleInside(child, style));
    if (blocks.length === 0) continue;
    if (label !== undefined || isMarkedAsNote(child)) notes.push({ kind: "footnote", label: label ?? null, blocks });
    else items.push({ kind: "item", marker, blocks });
  }
  endLoose();
  return before.concat(items.length > 0 ? [{ kind: "list", items }] : [], notes);
}

/** Templates put a wrapper between a list and its items. */
function unwrapItems(child: HtmlChild, reading: Reading): HtmlChild[] {
  const isWrapper = isNode(child) && child.tag !== "li" && !LIST_TAGS.has(child.tag) && child.children.some(isItem);
  return isWrapper && !reading.isLeftOut(child) ? child.children : [child];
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
