import { textRun, withoutControls } from "../../model/inlines.ts";
import { markedText } from "../../model/struck-text.ts";
import type { Code } from "../../model/tree.ts";
import { findDescendant, type HtmlNode, rawText } from "../markup/node.ts";
import { styleInside } from "./style.ts";

const LANGUAGE_CLASS = /(?:^|\s)(?:language-|lang-|highlight-(?:source-|text-)?|brush:\s*|sourceCode )([\w+#-]+)/;
const NO_LANGUAGE = /^(?:none|default|plain|plaintext|undefined|null)$/;

/** A `pre`, in the language that it, its `code` or a highlighter's wrapper names. None when it is blank. */
export function codeOf(pre: HtmlNode): Code[] {
  const holders = [findDescendant(pre, (node) => node.tag === "code"), pre, pre.parent, pre.parent?.parent];
  const named = holders.map((node) => node && languageOf(node)).find(Boolean);
  const lines = withoutControls(listingText(pre).replace(/\r\n?/g, "\n"));
  const text = lines.replace(/^\n+/, "").trimEnd().replaceAll("\u00a0", " ");
  const language = named && !NO_LANGUAGE.test(named) ? named : null;
  return text && !isGutter(pre, text) ? [{ kind: "code", text, language, boxes: [] }] : [];
}

/** A listing keeps no styles, but what it strikes out must not read as current. */
function listingText(node: HtmlNode): string {
  if (!styleInside(node, {}).struck) return rawText(node, listingText);
  return markedText([textRun(rawText(node), { struck: true })]);
}

/** Highlighters put the line numbers in a table's cell beside the code. */
function isGutter(pre: HtmlNode, text: string): boolean {
  const isInCell = pre.parent?.tag === "td" || pre.parent?.parent?.tag === "td";
  return isInCell && text.split("\n").every((line, index) => line.trim() === String(index + 1));
}

function languageOf({ attributes, tag }: HtmlNode): string | undefined {
  if (tag === "body" || tag === "html") return undefined;
  const named =
    attributes["data-language"] ?? attributes["data-lang"] ?? LANGUAGE_CLASS.exec(attributes.class ?? "")?.[1];
  return named && /^[\w+#-]+$/.test(named) ? named.toLowerCase() : undefined;
}
