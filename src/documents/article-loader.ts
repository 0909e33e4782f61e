import DataLoader from "dataloader";
import type { Article, ArticleField, ArticleOptions } from "../model/article.ts";
import type { DocumentHandle } from "./document-handle.ts";

export type ArticleLoader = <Field extends ArticleField>(field: Field) => Promise<Article[Field]>;

/** Gathers the fields that a query selects into one task, which computes only those. */
export function articleLoader(document: DocumentHandle, options: ArticleOptions): ArticleLoader {
  const baseUrl = options.baseUrl ?? (document.placement ? undefined : document.file.url);
  const loader = new DataLoader<ArticleField, unknown>(async (fields) => {
    const article = await document.run("article", { fields: fields.toSorted(), options: { ...options, baseUrl } });
    return fields.map((field) => article[field] ?? null);
  });
  return (field) => loader.load(field) as Promise<Article[typeof field]>;
}
