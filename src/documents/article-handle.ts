import DataLoader from "dataloader";
import type { Article, ArticleField, ArticleOptions } from "../model/article.ts";
import type { Chunk } from "../model/parts.ts";
import type { ChunkOptions } from "../write/chunks/options.ts";
import { Content } from "./content.ts";
import type { DocumentHandle } from "./document-handle.ts";
import { type Held, heldBy } from "./parts.ts";

export interface ArticleHandle {
  load<Field extends ArticleField>(field: Field): Promise<Article[Field]>;
  /** Null for a page that is not article-like. */
  chunks(options: ChunkOptions): Promise<Held<Chunk>[] | null>;
}

/** Gathers the fields that a query selects into one task, which computes only those. */
export function articleOf(document: DocumentHandle, given: ArticleOptions): ArticleHandle {
  const options = { ...given, baseUrl: given.baseUrl ?? (document.placement ? undefined : document.file.url) };
  const loader = new DataLoader<ArticleField, unknown>(async (fields) => {
    const article = await document.run("article", { fields: fields.toSorted(), options });
    return fields.map((field) => article[field] ?? null);
  });
  const content = Content.of(document, { kind: "article", options });
  return {
    load: (field) => loader.load(field) as Promise<Article[typeof field]>,
    async chunks(chunkOptions) {
      const chunks = await content.write("chunks", chunkOptions);
      return chunks.length > 0 ? heldBy(document, chunks) : null;
    },
  };
}
