import { closest, contains, findDescendant, HEADING_TAGS, type HtmlNode } from "../markup/node.ts";

const ACCOUNT_LINK =
  /(?:^|[/.=_-])(?:log-?in|sign-?(?:in|up)|subscri(?:be|ptions?)|register|abo(?:nn\w+)?)(?:$|[/?.#])/i;
const OFFER =
  /^(?:already (?:a |an |have an )?(?:subscribe|member|account|register)|(?:subscribe|(?:sign|log) (?:in|up)|register|join).{0,30} to (?:continue|keep|read|unlock)|to (?:continue|keep) reading)/i;
const BOX_TAG = /^(?:div|section|form)$/;
const MAX_SIGN_LENGTH = 120;
const MAX_BOX_LENGTH = 700;
const MAX_BOX_ELEMENTS = 200;

/** The box around a field for a mail address, or around a short line that asks the reader to subscribe or sign in. */
export function offerAround(node: HtmlNode, opening: HtmlNode[]): HtmlNode | undefined {
  if (!isSign(node)) return undefined;
  const line = closest(node, ({ isBlock }) => isBlock);
  if (!line || (node.tag === "a" && line.textLength > MAX_SIGN_LENGTH)) return undefined;
  let box: HtmlNode | undefined;
  for (let outer: HtmlNode | null = line; outer && isSmall(outer); outer = outer.parent) {
    const candidate = outer;
    if (opening.some((part) => contains(candidate, part))) break;
    if (BOX_TAG.test(outer.tag) && !startsWithText(outer, node)) box = outer;
  }
  return box;
}

function isSmall({ textLength, index, lastIndex }: HtmlNode): boolean {
  return textLength <= MAX_BOX_LENGTH && lastIndex - index <= MAX_BOX_ELEMENTS;
}

/** An offer starts with a title, or with its sign. */
function startsWithText(box: HtmlNode, sign: HtmlNode): boolean {
  const first = findDescendant(box, ({ tag, textLength }) => textLength > 0 && (tag === "p" || HEADING_TAGS.has(tag)));
  return first?.tag === "p" && first.lastIndex < sign.index && box.textLength > MAX_BOX_LENGTH / 2;
}

function isSign(node: HtmlNode): boolean {
  const { tag, attributes, textLength, children } = node;
  if (tag === "input") return attributes.type === "email" || attributes.type === "password";
  if (textLength === 0 || textLength > MAX_SIGN_LENGTH) return false;
  if (tag === "a") return ACCOUNT_LINK.test(attributes.href ?? "");
  return typeof children[0] === "string" && OFFER.test(children[0].trimStart());
}
