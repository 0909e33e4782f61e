import type { MetadataEntry } from "../model/metadata.ts";
import { SimpleXMLParser, type XmlNode } from "./pdfjs/core.ts";

const SYNTAX = /^(?:rdf|xml|xmlns):|^[^:]*$/;

/** The simple properties of an XMP packet, under their own names, such as `dc:title`. */
export function readXmp(bytes: Uint8Array): MetadataEntry[] {
  const xml = new TextDecoder().decode(bytes).replace(/^[^<]+/, "");
  const root = new SimpleXMLParser({ hasAttributes: true }).parseFromString(xml)?.documentElement;
  const rdf = root?.nodeName === "rdf:RDF" ? root : childrenOf(root).find((node) => node.nodeName === "rdf:RDF");
  return childrenOf(rdf)
    .flatMap((description) => [
      ...(description.attributes ?? []).map(({ name, value }) => ({ key: name, value: value.trim() })),
      ...childrenOf(description).map((property) => ({ key: property.nodeName, value: propertyValue(property) })),
    ])
    .filter(({ key, value }) => value !== "" && !SYNTAX.test(key));
}

function childrenOf(node: XmlNode | undefined): XmlNode[] {
  return node?.childNodes?.filter((child) => !child.nodeName.startsWith("#")) ?? [];
}

/** Empty for a structure, such as a thumbnail or an editing history. */
function propertyValue(property: XmlNode): string {
  const [container] = childrenOf(property);
  if (!container) return property.textContent.trim();
  const items = childrenOf(container).filter((item) => item.nodeName === "rdf:li" && childrenOf(item).length === 0);
  const chosen = container.nodeName === "rdf:Alt" ? [items.find(isDefault) ?? items[0]] : items;
  return chosen.flatMap((item) => item?.textContent.trim() || []).join(", ");
}

function isDefault(item: XmlNode): boolean {
  return item.attributes?.some(({ value }) => value === "x-default") ?? false;
}
