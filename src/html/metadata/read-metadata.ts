import type { Metadata, MetadataEntry } from "../../model/metadata.ts";
import { textOf } from "../markup/node.ts";
import { type Clues, metaValues } from "./clues.ts";
import { PageFacts } from "./page-facts.ts";

const TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/;

/** A page's facts under the names that every format shares. */
export function readMetadata(clues: Clues): Metadata {
  const facts = new PageFacts(clues);
  return {
    title: facts.title.text ?? undefined,
    author: facts.byline ?? undefined,
    subject: facts.description ?? undefined,
    keywords: facts.tags?.join(", "),
    creator: metaValues(clues, "generator")[0],
    language: facts.lang ?? undefined,
    createdAt: facts.publishedAt?.match(TIMESTAMP)?.[0],
    modifiedAt: facts.updatedAt?.match(TIMESTAMP)?.[0],
    entries: entriesOf(clues),
  };
}

function entriesOf({ page, title }: Clues): MetadataEntry[] {
  const meta = page.nodes
    .filter((node) => node.tag === "meta")
    .map(({ attributes }) => ({
      key: attributes.name ?? attributes.property ?? attributes.itemprop ?? attributes["http-equiv"] ?? "",
      value: attributes.content?.trim() ?? "",
    }));
  return [{ key: "title", value: title ? textOf(title) : "" }, ...meta].filter(({ key, value }) => key && value);
}
