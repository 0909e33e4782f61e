import { assemblePages, contextPages } from "../layout/assemble-pages.ts";
import type { Element } from "../model/element.ts";
import type { FormField } from "../model/form.ts";
import { once } from "../model/once.ts";
import type { Table } from "../model/table.ts";
import type { PagePart, PageParts } from "../workers/child/read-pages.ts";
import type { DocumentHandle } from "./document-handle.ts";
import { type PageLoaders, type ReadPart, readPart } from "./read-part.ts";

/** What the pages of one document have in common. */
interface Binding extends PageLoaders {
  document: DocumentHandle;
  count: number;
}

export class PageHandle {
  readonly number: number;
  readonly #binding: Binding;

  constructor(binding: Binding, number: number) {
    this.#binding = binding;
    this.number = number;
  }

  get document(): DocumentHandle {
    return this.#binding.document;
  }

  /** From the file alone, never by OCR. */
  part<Part extends PagePart>(part: Part): Promise<PageParts[Part]> {
    return this.#binding.drawn.load(this.number, part);
  }

  read<Part extends ReadPart>(part: Part): Promise<PageParts[Part]> {
    return readPart(this.#binding, this.document.ocr, this.number, part);
  }

  /** Heading levels and running headers show only beside a few other pages, which are not worth OCR. */
  readonly elements: () => Promise<Element[]> = once(async () => {
    const { document, count, drawn } = this.#binding;
    const others = contextPages(this.number, count).filter((number) => number !== this.number);
    const [own, outline, ...context] = await Promise.all([
      this.read("structure"),
      document.run("outline", null),
      // Another page's damage is not this one's.
      ...others.map((number) => drawn.load(number, "structure").catch(() => undefined)),
    ]);
    const index = context.filter((structure, at) => structure && others[at] < this.number).length;
    const structures = context.filter((structure) => structure !== undefined).toSpliced(index, 0, own);
    return assemblePages(structures, outline)[index];
  });

  async tables(): Promise<Table[]> {
    const [elements] = assemblePages([await this.read("structure")], []);
    return elements.flatMap(({ table }) => table ?? []);
  }

  async formFields(): Promise<FormField[]> {
    const fields = await this.document.run("formFields", null);
    return fields.filter(({ boxes }) => boxes.some(({ pageNumber }) => pageNumber === this.number));
  }
}

/** Those of pages `from` to `to` that exist; null for a format that has none. */
export async function pagesOf(
  document: DocumentHandle,
  from: number = 1,
  to: number = Infinity,
): Promise<PageHandle[] | null> {
  const { pageCount: count } = await document.summary();
  if (count === null) return null;
  const target = await document.target();
  const [drawn, recognized] = [false, true].map((ocr) => document.session.pageLoader(target, ocr));
  const binding = { document, count, drawn, recognized };
  const first = Math.max(from, 1);
  return Array.from({ length: Math.min(to, count) - first + 1 }, (_, index) => new PageHandle(binding, first + index));
}
