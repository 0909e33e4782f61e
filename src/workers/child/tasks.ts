import type { Article, ArticleField, ArticleOptions } from "../../model/article.ts";
import type { Chunk, SearchHit } from "../../model/element.ts";
import type { FormField, FormValue } from "../../model/form.ts";
import type { Metadata } from "../../model/metadata.ts";
import type { OutlineItem } from "../../model/navigation.ts";
import { QuireError } from "../../model/problem.ts";
import type { Member, ReaderInput } from "../../model/reader.ts";
import type { ImageFormat, RenderSize } from "../../model/render.ts";
import { sha256Of } from "../../model/sha256.ts";
import type { Table } from "../../model/table.ts";
import { writeChunks } from "../../write/chunks.ts";
import { writeMarkdown } from "../../write/markdown.ts";
import { searchText } from "../../write/search.ts";
import { writeText } from "../../write/text.ts";
import type { HeldDocument } from "./held-document.ts";
import { pagesOf, readPages } from "./read-pages.ts";

export interface Summary {
  isEncrypted: boolean;
  pageCount: number | null;
  /** It has no content of its own, only members. */
  isContainer: boolean;
  isHtml: boolean;
}

export interface PdfPart {
  pages?: number[];
  rotate: number;
  discardSignatures: boolean;
}

/** Everything that a worker can be asked to do. Each task takes its arguments, then the documents that it reads. */
export const TASKS = {
  async mediaType(_: null, document: HeldDocument): Promise<string> {
    return (await document.detected()).mediaType;
  },

  async sha256(_: null, document: HeldDocument): Promise<string> {
    return sha256Of(await document.bytes());
  },

  bytes(_: null, document: HeldDocument): Promise<Uint8Array> {
    return document.bytes();
  },

  async summary(_: null, document: HeldDocument): Promise<Summary> {
    const { isEncrypted = false, pages, elements, members, article } = await document.reader();
    return {
      isEncrypted,
      pageCount: pages?.count ?? null,
      isContainer: Boolean(members && !pages && !elements),
      isHtml: Boolean(article),
    };
  },

  async metadata(_: null, document: HeldDocument): Promise<Metadata> {
    return (await document.reader()).metadata?.() ?? { entries: [] };
  },

  async outline(_: null, document: HeldDocument): Promise<OutlineItem[]> {
    return (await document.reader()).outline?.() ?? [];
  },

  async formFields(_: null, document: HeldDocument): Promise<FormField[]> {
    return (await document.reader()).formFields?.() ?? [];
  },

  members(_: null, document: HeldDocument): Promise<Member[]> {
    return document.members();
  },

  pages: readPages,

  async render(
    { pageNumber, size, format }: { pageNumber: number; size: RenderSize; format: ImageFormat },
    document: HeldDocument,
  ): Promise<Uint8Array> {
    document.scope.work.pagesRendered++;
    return (await pagesOf(document)).render(pageNumber, size, format);
  },

  async text(_: null, document: HeldDocument): Promise<string> {
    return (await document.reader()).text?.() ?? writeText(await document.elements());
  },

  async markdown(_: null, document: HeldDocument): Promise<string> {
    return (await document.reader()).markdown?.() ?? writeMarkdown(await document.elements());
  },

  async tables(_: null, document: HeldDocument): Promise<Table[]> {
    return (await document.elements()).flatMap(({ table }) => table ?? []);
  },

  async search({ query, first }: { query: string; first: number }, document: HeldDocument): Promise<SearchHit[]> {
    return searchText(await TASKS.text(null, document), query, first);
  },

  async chunks({ maxChars }: { maxChars: number }, document: HeldDocument): Promise<Chunk[]> {
    return writeChunks(await document.elements(), maxChars);
  },

  async article(
    { fields, options }: { fields: ArticleField[]; options: ArticleOptions },
    document: HeldDocument,
  ): Promise<Partial<Article>> {
    const reader = await document.reader();
    if (reader.article) return reader.article(fields, options);
    throw new QuireError("UNSUPPORTED_FORMAT", `An article needs HTML, not ${await TASKS.mediaType(null, document)}.`);
  },

  async fillForm(
    { values, flatten }: { values: FormValue[]; flatten: boolean },
    document: HeldDocument,
  ): Promise<Uint8Array> {
    const { fillForm } = await import("../../pdf/edit/fill-form.ts");
    return fillForm(await pdfInput(document), values, flatten);
  },

  async assemblePdf(parts: PdfPart[], ...documents: HeldDocument[]): Promise<Uint8Array> {
    const { assemblePdf } = await import("../../pdf/edit/assemble-pdf.ts");
    const inputs = await Promise.all(documents.map(pdfInput));
    return assemblePdf(
      inputs.map(({ bytes, password }, index) => ({ bytes, password, ...parts[index] })),
      inputs[0].settings,
    );
  },
};

async function pdfInput(document: HeldDocument): Promise<ReaderInput> {
  const { type, mediaType } = await document.detected();
  if (type === "pdf" || type === "ai") return document.input();
  throw new QuireError("UNSUPPORTED_FORMAT", `Only a PDF can be edited, not ${mediaType}.`);
}
