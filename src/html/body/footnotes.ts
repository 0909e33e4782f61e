import { closest, contains, type HtmlNode, type HtmlPage, isNode, tagSet, textOf } from "../tree/node.ts";

export interface Footnotes {
  /** The number of the note that each link refers to, from 1. */
  references: Map<HtmlNode, number>;
  /** The number of each note, in that order. */
  notes: Map<HtmlNode, number>;
  /** Links from a note back to the text. */
  backLinks: Set<HtmlNode>;
}

const NOTE_TAGS = tagSet("li p div aside dd");
const LABEL = /^[[(]?(?:\d{1,3}|[a-z]|[*†‡]+)[\])]?$/;
const MAX_LABEL_LENGTH = 5;

/** Pairs each raised or bracketed link in the body with the note, further down the page, that it leads to. */
export function findFootnotes(page: HtmlPage, body: HtmlNode): Footnotes {
  const footnotes: Footnotes = { references: new Map(), notes: new Map(), backLinks: new Set() };
  const links = page.nodes.slice(body.index, body.lastIndex + 1).filter(isNoteLink);
  const targets = new Map(links.length ? page.nodes.map((node) => [anchorOf(node), node]) : []);
  for (const link of links) {
    const note = closest(targets.get(fragmentOf(link)) ?? null, (node) => node.isBlock);
    if (!note || note.index < link.index || !NOTE_TAGS.has(note.tag) || note.textLength <= link.textLength + 2)
      continue;
    if (note.textLength > body.textLength / 2 || contains(note, body)) continue;
    const number = footnotes.notes.get(note) ?? footnotes.notes.size + 1;
    footnotes.references.set(link, number);
    if (footnotes.notes.has(note)) continue;
    footnotes.notes.set(note, number);
    for (const inner of page.nodes.slice(note.index, note.lastIndex + 1)) {
      const isShort = inner.tag === "a" && inner.textLength <= MAX_LABEL_LENGTH;
      if (isShort && (targets.get(fragmentOf(inner))?.index ?? note.index) < note.index) footnotes.backLinks.add(inner);
    }
  }
  return footnotes;
}

function anchorOf({ tag, attributes }: HtmlNode): string | undefined {
  return attributes.id ?? (tag === "a" ? attributes.name : undefined);
}

function fragmentOf(link: HtmlNode): string {
  return link.attributes.href?.split("#")[1] ?? "";
}

function isNoteLink(node: HtmlNode): boolean {
  if (node.tag !== "a" || node.textLength > MAX_LABEL_LENGTH || !fragmentOf(node)) return false;
  const label = textOf(node);
  const isRaised = node.parent?.tag === "sup" || node.children.some((child) => isNode(child) && child.tag === "sup");
  const isMarked = /note/.test(`${node.attributes.role} ${node.attributes.class}`);
  return LABEL.test(label) && (isRaised || isMarked || label.startsWith("["));
}
