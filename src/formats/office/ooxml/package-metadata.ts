import type { Metadata } from "../../../model/metadata.ts";
import { collectMetadata } from "../../collect-metadata.ts";
import type { Package } from "../common/package.ts";

const PARTS = ["docProps/core.xml", "docProps/app.xml", "docProps/custom.xml"];

export function packageMetadata(pack: Package): Metadata {
  const properties = PARTS.flatMap((path) => pack.optionalXml(path)?.children() ?? []);
  return collectMetadata(
    properties.filter((node) => !node.child("vector")).map((node) => [node.attr("name") ?? node.name, node.text()]),
    {
      title: ["title"],
      author: ["creator"],
      subject: ["subject"],
      keywords: ["keywords"],
      creator: ["Application"],
      language: ["language"],
      createdAt: ["created"],
      modifiedAt: ["modified"],
    },
  );
}
