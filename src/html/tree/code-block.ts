import { findDescendant, type HtmlNode, rawText } from "./node.ts";

const LANGUAGE_CLASS = /(?:^|\s)(?:language-|lang-|highlight-(?:source-|text-)?|brush:\s*|sourceCode )([\w+#-]+)/;
const NO_LANGUAGE = /^(?:none|default|plain|plaintext|undefined|null)$/;

export interface CodeBlock {
  text: string;
  language?: string;
}

/** The lines of a `pre`, and the language that it, its `code` or a highlighter's wrapper names. */
export function readCodeBlock(pre: HtmlNode): CodeBlock {
  const holders = [findDescendant(pre, (node) => node.tag === "code"), pre, pre.parent, pre.parent?.parent];
  const language = holders.map((node) => node && languageOf(node)).find(Boolean);
  const text = rawText(pre).replace(/\r\n?/g, "\n").replace(/^\n+/, "").trimEnd().replaceAll("\u00a0", " ");
  return language && !NO_LANGUAGE.test(language) ? { text, language } : { text };
}

function languageOf({ attributes, tag }: HtmlNode): string | undefined {
  if (tag === "body" || tag === "html") return undefined;
  const named =
    attributes["data-language"] ?? attributes["data-lang"] ?? LANGUAGE_CLASS.exec(attributes.class ?? "")?.[1];
  return named && /^[\w+#-]+$/.test(named) ? named.toLowerCase() : undefined;
}
