import { type HtmlNode, type HtmlPage, isNode, TEXTLESS_TAGS } from "../markup/node.ts";

/** What is left of a page without its furniture. Each array is indexed by `HtmlNode.index`. */
export interface Survey {
  /** 1 for an element that is left out, with all that it holds. */
  dropped: Uint8Array;
  /** Why each was left out. */
  rules: Map<HtmlNode, string>;
  /** Characters of text, those in links, and those in paragraphs long enough to be prose. */
  text: Uint32Array;
  links: Uint32Array;
  prose: Uint32Array;
}

export type Removals = Pick<Survey, "dropped" | "rules">;

export const SENTENCE_END = /[.!?。！？]["'”’»)]*$/;
export const MIN_PROSE_LENGTH = 50;
/** A shorter paragraph is prose too, if it ends as a sentence does. */
const MIN_SENTENCE_LENGTH = 20;

export function leaveOut({ dropped, rules }: Removals, node: HtmlNode, rule: string): void {
  dropped[node.index] = 1;
  rules.set(node, rule);
}

export function measure({ nodes }: HtmlPage, root: HtmlNode, { dropped, rules }: Removals): Survey {
  const [text, links, prose] = [0, 1, 2].map(() => new Uint32Array(nodes.length));
  for (let index = root.lastIndex; index >= root.index; index--) {
    const node = nodes[index];
    if (!node.textLength) continue;
    let { textLength, linkLength } = node;
    let blockText = 0;
    let blockLinks = 0;
    for (const child of node.children) {
      if (!isNode(child) || TEXTLESS_TAGS.has(child.tag)) continue;
      textLength -= child.textLength;
      linkLength -= child.linkLength;
      if (dropped[child.index]) continue;
      textLength += text[child.index];
      linkLength += links[child.index];
      if (!child.isBlock) continue;
      blockText += text[child.index];
      blockLinks += links[child.index];
      prose[index] += prose[child.index];
    }
    text[index] = textLength;
    links[index] = linkLength;
    const ownPlainText = textLength - blockText - (linkLength - blockLinks);
    if (node.isBlock && ownPlainText >= (endsSentence(node) ? MIN_SENTENCE_LENGTH : MIN_PROSE_LENGTH))
      prose[index] += ownPlainText;
  }
  return { dropped, rules, text, links, prose };
}

function endsSentence({ tag, children }: HtmlNode): boolean {
  const last = children.at(-1);
  return tag === "p" && typeof last === "string" && SENTENCE_END.test(last.trimEnd().slice(-4));
}
