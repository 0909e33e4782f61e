import type { NewAnnotation } from "../../model/annotation.ts";
import type { Article, ArticleField, ArticleOptions } from "../../model/article.ts";
import type { FormField, FormValue } from "../../model/form.ts";
import type { Rect } from "../../model/geometry.ts";
import type { Metadata } from "../../model/metadata.ts";
import type { OutlineItem } from "../../model/navigation.ts";
import type { PageText } from "../../model/page-content.ts";
import type { SearchHit } from "../../model/parts.ts";
import { type Problem, QuireError } from "../../model/problem.ts";
import type { Member, ReaderInput } from "../../model/reader.ts";
import type { ImageFormat, RenderSize } from "../../model/render.ts";
import { sha256Of } from "../../model/sha256.ts";
import type { PagePicture } from "../../pdf/edit/picture-pdf.ts";
import { countHits, findHits, type Searched, type Stretch } from "../../write/search/hits.ts";
import type { Query } from "../../write/search/matcher.ts";
import { textSections, writeText } from "../../write/text.ts";
import type { Outcome } from "../messages.ts";
import type { ExplainedPage, Explanation } from "./explain.ts";
import type { HeldDocument } from "./held-document.ts";
import { pagesOf, readPages } from "./read-pages.ts";
import { recognizedText, regionText } from "./read-region.ts";
import type { ViewOrder } from "./write-views.ts";

export interface Summary {
  isEncrypted: boolean;
  pageCount: number | null;
  hasTree: boolean;
  /** Its members' content follows whatever it has of its own. */
  includesMembers: boolean;
  isHtml: boolean;
}

interface RenderOrder {
  pageNumber: number;
  size: RenderSize;
  format: ImageFormat;
  area?: Rect;
}

interface Search {
  query: Query;
  /** Pages that any worker has read. Without them, the document's own text is searched. */
  pages?: Searched[];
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
    const { isEncrypted = false, pages, tree, includesMembers = false, article } = await document.reader();
    return {
      isEncrypted,
      pageCount: pages?.count ?? null,
      hasTree: Boolean(tree),
      includesMembers,
      isHtml: Boolean(article),
    };
  },

  async metadata(_: null, document: HeldDocument): Promise<Metadata> {
    return (await document.reader()).metadata?.() ?? { entries: [] };
  },

  outline(_: null, document: HeldDocument): Promise<OutlineItem[]> {
    return document.outline();
  },

  async formFields(_: null, document: HeldDocument): Promise<FormField[]> {
    return (await document.reader()).formFields?.() ?? [];
  },

  members(_: null, document: HeldDocument): Promise<Member[]> {
    return document.members();
  },

  pages: readPages,

  async draw(
    { pageNumber, size, format, area }: RenderOrder,
    document: HeldDocument,
  ): Promise<{ bytes: Uint8Array; omitted: Problem[] }> {
    document.scope.work.pagesRendered++;
    const omitted: Problem[] = [];
    const onOmitted = ({ code, message }: Problem): unknown => omitted.push({ code, message });
    return { bytes: await (await pagesOf(document)).render(pageNumber, size, format, { area, onOmitted }), omitted };
  },

  regionText,

  recognizedText,

  async views(orders: ViewOrder[], document: HeldDocument): Promise<Outcome<unknown>[]> {
    return (await import("./write-views.ts")).writeViews(orders, document);
  },

  async text(_: null, document: HeldDocument): Promise<string> {
    return (await document.reader()).text?.() ?? writeText(await document.tree());
  },

  async textLength(_: null, document: HeldDocument): Promise<number> {
    return (await TASKS.text(null, document)).length;
  },

  async search({ query, pages, stretch }: Search & { stretch: Stretch }, document: HeldDocument): Promise<SearchHit[]> {
    return findHits(pages ?? (await sectionsOf(document)), query, stretch);
  },

  async hitCount({ query, pages }: Search, document: HeldDocument): Promise<number> {
    return countHits(pages ?? (await sectionsOf(document)), query);
  },

  async pageLabels(_: null, document: HeldDocument): Promise<string[]> {
    return (await (await document.reader()).pageLabels?.()) ?? [];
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

  async annotatePdf(annotations: NewAnnotation[], document: HeldDocument): Promise<Uint8Array> {
    const { annotatePdf } = await import("../../pdf/edit/annotate-pdf.ts");
    return annotatePdf(await pdfInput(document), annotations);
  },

  async checkOcrPdf(_: null, document: HeldDocument): Promise<"pdf" | "image"> {
    return (await import("./ocr-pdf.ts")).checkOcrPdf(document);
  },

  async needsTextLayer(pageNumber: number, document: HeldDocument): Promise<boolean> {
    return (await import("./ocr-pdf.ts")).needsTextLayer(pageNumber, document);
  },

  async pagePicture(pageNumber: number, document: HeldDocument): Promise<PagePicture> {
    const { pagePicture } = await import("../../formats/image/page-picture.ts");
    const geometry = await (await pagesOf(document)).geometry(pageNumber);
    return pagePicture(await document.input(), pageNumber, geometry);
  },

  /** An image file's pages come as `pictures`. */
  async ocrPdf(
    { texts, pictures }: { texts: Map<number, PageText>; pictures?: PagePicture[] },
    document: HeldDocument,
  ): Promise<Uint8Array> {
    if (pictures) return (await import("../../pdf/edit/picture-pdf.ts")).picturePdf(pictures, texts);
    return (await import("../../pdf/edit/add-text-layers.ts")).addTextLayers(await document.input(), texts);
  },

  async explain(page: ExplainedPage | null, document: HeldDocument): Promise<Explanation> {
    return (await import("./explain.ts")).explain(page, document);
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

async function sectionsOf(document: HeldDocument): Promise<Searched[]> {
  const text = await (await document.reader()).text?.();
  const sections = text === undefined ? textSections(await document.tree()) : [{ text, spot: {} }];
  return sections.map((section, unit) => ({ ...section, unit }));
}

async function pdfInput(document: HeldDocument): Promise<ReaderInput> {
  const { type, mediaType } = await document.detected();
  if (type === "pdf" || type === "ai") return document.input();
  throw new QuireError("UNSUPPORTED_FORMAT", `Only a PDF can be edited, not ${mediaType}.`);
}
