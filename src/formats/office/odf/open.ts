import type { Element } from "../../../model/element.ts";
import type { Metadata } from "../../../model/metadata.ts";
import type { OpenReader } from "../../../model/reader.ts";
import { collectMetadata } from "../../collect-metadata.ts";
import { guardReader } from "../../guard-reader.ts";
import { locked } from "../../locked.ts";
import { Package } from "../common/package.ts";
import { type Slide, slideElements } from "../common/slide-elements.ts";
import type { XmlNode } from "../common/xml-node.ts";
import { Content } from "./content.ts";
import { SheetRows } from "./tables.ts";

const MANIFEST = "META-INF/manifest.xml";
const SLIDE_FURNITURE = new Set<string | undefined>(["page-number", "date-time", "header", "footer"]);

export const open: OpenReader = guardReader("OpenDocument file", async ({ bytes, type, settings }) => {
  const pack = await Package.open(bytes, settings.limits);
  if (pack.has(MANIFEST) && pack.read(MANIFEST).includes("encryption-data")) throw locked("The OpenDocument file");
  if (!pack.has("content.xml")) throw new Error("its part content.xml is missing");
  if (type === "odt" || type === "ott") pack.limitBody("content.xml");
  return { elements: async () => readDocument(pack), metadata: async () => readMetadata(pack) };
});

function readDocument(pack: Package): Element[] {
  const content = new Content(pack);
  const styles = pack.optionalXml("styles.xml");
  for (const container of styles?.children() ?? []) content.styles.add(container);

  const body: Element[][] = [];
  let sheet = new SheetRows(content);
  const root = pack.xml("content.xml", (node, parent, ancestors) => {
    if (node.name === "automatic-styles") content.styles.add(node);
    else if (parent.name === "text") body.push(content.read(node));
    else if (node.name === "page") body.push(slideElements(readSlide(node, content), body.length));
    else if (node.name === "table-row" && ancestors.some(({ name }) => name === "spreadsheet")) sheet.add(node);
    else if (node.name === "table" && parent.name === "spreadsheet") {
      body.push(sheet.elements(node));
      sheet = new SheetRows(content);
    } else return false;
    return true;
  });
  if (styles && root.child("body")?.child("text")) readMargins(styles, content);
  return content.asides.around(body.flat());
}

function readMargins(styles: XmlNode, content: Content): void {
  for (const node of styles.findAll("master-page").flatMap((page) => page.children())) {
    if (node.attr("display") === "false") continue;
    if (node.name.startsWith("header")) content.asides.addMargin("PAGE_HEADER", content.readChildren(node));
    if (node.name.startsWith("footer")) content.asides.addMargin("PAGE_FOOTER", content.readChildren(node));
  }
}

function readSlide(page: XmlNode, content: Content): Slide {
  const read = (parent: XmlNode | undefined, isTitle: boolean): Element[] =>
    (parent?.children() ?? [])
      .filter((shape) => shape.name !== "annotation" && !SLIDE_FURNITURE.has(shape.attr("class")))
      .filter((shape) => (shape.attr("class") === "title") === isTitle)
      .flatMap((shape) => content.read(shape));
  const comments = page.children("annotation").flatMap((comment) => content.readChildren(comment));
  return { title: read(page, true), body: read(page, false), notes: read(page.child("notes"), false).concat(comments) };
}

function readMetadata(pack: Package): Metadata {
  const properties = pack.optionalXml("meta.xml")?.child("meta")?.children() ?? [];
  return collectMetadata(
    properties.map((node) => [node.attr("name") ?? node.name, node.text()]),
    {
      title: ["title"],
      author: ["initial-creator", "creator"],
      subject: ["subject"],
      keywords: ["keyword"],
      creator: ["generator"],
      language: ["language"],
      createdAt: ["creation-date"],
      modifiedAt: ["date"],
    },
  );
}
