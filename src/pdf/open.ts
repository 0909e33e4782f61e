import type { PageReader, Reader, ReaderInput } from "../model/reader.ts";
import { readAnnotations } from "./annotations/read-annotations.ts";
import { describeAttachment, findAttachments, readAttachment } from "./attachments.ts";
import { readBlocks } from "./blocks.ts";
import { extractContent } from "./content/extract-content.ts";
import { PdfDocument } from "./document.ts";
import { refuseStandInPages } from "./forms/xfa.ts";
import { readLinks } from "./links.ts";
import { readMetadata } from "./metadata.ts";
import { readOutline } from "./outline.ts";
import { readPageLabels } from "./page-labels.ts";
import { clearGlobalCaches, type Dict } from "./pdfjs/core.ts";
import type { Renderer } from "./render/renderer.ts";
import { readTags } from "./tags.ts";

export async function open(input: ReaderInput): Promise<Reader> {
  const document = new PdfDocument(input.bytes, input.password, input.settings.limits);
  let attachments: Dict[] | undefined;
  const listAttachments = (): Dict[] => (attachments ??= findAttachments(document));
  return {
    isEncrypted: document.isEncrypted,
    includesMembers: document.catalog.has("Collection"),
    formFields: async () => (await import("./forms/read-form-fields.ts")).readFormFields(document),
    pages: readPages(document),
    metadata: async () => document.read("The metadata", () => readMetadata(document)),
    outline: async () => document.read("The outline", () => readOutline(document)),
    pageLabels: async () => document.read("The list of page labels", () => readPageLabels(document)),
    members: async () => document.read("The list of embedded files", () => listAttachments().map(describeAttachment)),
    readMember: async (index) => document.read("An embedded file", () => readAttachment(listAttachments()[index])),
    close: async () => clearGlobalCaches(),
  };
}

function readPages(document: PdfDocument): PageReader {
  let renderer: Promise<Renderer> | undefined;

  function byPage<Result>(
    read: (document: PdfDocument, pageNumber: number) => Result,
  ): (pageNumber: number) => Promise<Result> {
    return async (pageNumber: number): Promise<Result> =>
      document.read(`Page ${pageNumber}`, () => read(document, pageNumber));
  }

  return {
    count: document.pageTree.count,
    geometry: byPage((_, pageNumber) => document.page(pageNumber).geometry),
    content: byPage((_, pageNumber) => {
      refuseStandInPages(document);
      return extractContent(document, pageNumber);
    }),
    blocks: byPage(readBlocks),
    links: byPage(readLinks),
    annotations: byPage(readAnnotations),
    tags: byPage(readTags),
    async render(pageNumber, size, format, options) {
      renderer ??= import("./render/renderer.ts").then(({ Renderer }) => new Renderer(document));
      return (await renderer).render(pageNumber, size, format, options);
    },
  };
}
