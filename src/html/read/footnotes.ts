import { closest, contains, type HtmlNode, type HtmlPage, isNode, tagSet, textOf } from "../markup/node.ts";

export interface Footnotes {
  /** The label of the note that each link refers to. */
  references: Map<HtmlNode, string>;
  /** The label of each note, in the order in which they are first cited. */
  labels: Map<HtmlNode, string>;
  /** Links from a note back to the text. */
  backLinks: Set<HtmlNode>;
}

const NOTE_TAGS = tagSet("li p div aside dd");
const LABEL = /^[[(]?(?:\d{1,3}|[a-z]|[*†‡]+)[\])]?$/;
const MAX_LABEL_LENGTH = 5;
/** Unless it is a small part of the text, a longer one is a section that a link leads to. */
const MAX_NOTE_LENGTH = 500;

/** Pairs each raised or bracketed link in the body with the note, further down the page, that it leads to. */
export function findFootnotes(page: HtmlPage, body: HtmlNode, nextLabel?: () => string): Footnotes {
  const footnotes: Footnotes = { references: new Map(), labels: new Map(), backLinks: new Set() };
  const links = page.nodes.slice(body.index, body.lastIndex + 1).filter(isNoteLink);
  const targets = new Map(links.length ? page.nodes.map((node) => [anchorOf(node), node]) : []);
  for (const link of links) {
    const note = closest(targets.get(fragmentOf(link)) ?? null, (node) => node.isBlock);
    if (!note || note.index < link.index || !NOTE_TAGS.has(note.tag) || note.textLength <= link.textLength + 2)
      continue;
    if (contains(note, link) || (note.textLength > MAX_NOTE_LENGTH && note.textLength > body.textLength / 2)) continue;
    const label = footnotes.labels.get(note) ?? nextLabel?.() ?? String(footnotes.labels.size + 1);
    footnotes.references.set(link, label);
    if (footnotes.labels.has(note)) continue;
    footnotes.labels.set(note, label);
    for (const inner of page.nodes.slice(note.index, note.lastIndex + 1)) {
      const isShort = inner.tag === "a" && inner.textLength <= MAX_LABEL_LENGTH;
      if (isShort && (targets.get(fragmentOf(inner))?.index ?? note.index) < note.index) footnotes.backLinks.add(inner);
    }
  }
  return footnotes;
}

export function isMarkedAsNote({ attributes }: HtmlNode): boolean {
  return attributes.role === "doc-footnote" || /\b(?:foot|end)note\b/.test(attributes["epub:type"] ?? "");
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
  const isMarked = /note/.test(`${node.attributes.role} ${node.attributes.class} ${node.attributes["epub:type"]}`);
  return LABEL.test(label) && (isRaised || isMarked || label.startsWith("["));
}
