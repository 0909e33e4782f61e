import { type Dict, SimpleXMLParser, type XmlNode } from "../pdfjs/core.ts";
import { asLongText, unlessDamaged } from "../values.ts";

/** What an annotation's author wrote: its plain text, or failing that the words of its rich text. */
export function commentOf(annotation: Dict): string | null {
  const text = asLongText(annotation.get("Contents"))?.trim() || unlessDamaged(() => richTextOf(annotation));
  return text?.replaceAll("\0", "").replace(/\r\n?/g, "\n").trim() || null;
}

function richTextOf(annotation: Dict): string | undefined {
  const xml = asLongText(annotation.get("RC"));
  const body = xml && new SimpleXMLParser({ hasAttributes: true }).parseFromString(xml)?.documentElement;
  return body ? textOf(body) : undefined;
}

function textOf({ nodeName, childNodes, textContent }: XmlNode): string {
  const text = childNodes ? childNodes.map(textOf).join("") : textContent;
  return nodeName === "p" || nodeName === "br" ? `${text}\n` : text;
}
