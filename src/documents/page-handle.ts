import { contextPages } from "../layout/assemble-pages.ts";
import type { FormField } from "../model/form.ts";
import { once } from "../model/once.ts";
import type { PagePart, PageParts, PageReading } from "../workers/child/read-pages.ts";
import type { Subject } from "../workers/child/subjects.ts";
import { Content } from "./content.ts";
import type { DocumentHandle } from "./document-handle.ts";
import { reportOmitted } from "./omissions.ts";
import type { HeldAnnotation } from "./parts.ts";
import { type PageLoaders, type ReadPart, readingOf, readPart } from "./read-part.ts";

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

  async read<Part extends ReadPart>(part: Part): Promise<PageParts[Part]> {
    const { session, ocr, placement } = this.document;
    try {
      const value = await readPart(this.#binding, ocr, this.number, part);
      if (value.omitted) reportOmitted(value, { document: this.document, pageNumber: this.number });
      return value;
    } finally {
      session.background?.pagesRead?.add(`${placement?.members} ${this.number}`);
    }
  }

  reading(): Promise<PageReading> {
    return readingOf(this.#binding, this.document.ocr, this.number);
  }

  /** Heading levels and running headers show only beside a few other pages, which are not worth OCR. */
  readonly content: () => Content = once(() => this.#contentAmong(contextPages(this.number, this.#binding.count)));

  /** Enough for its tables. */
  readonly contentAlone: () => Content = once(() => this.#contentAmong([this.number]));

  #contentAmong(numbers: number[]): Content {
    const { document, number } = this;
    const read = (each: number): Promise<PageParts["structure"] | []> =>
      // Another page's damage is not this one's.
      each === number ? this.read("structure") : this.#binding.drawn.load(each, "structure").catch((): [] => []);
    const gather = async (): Promise<Subject & { isPartial: boolean }> => {
      const structures = (await Promise.all(numbers.map(read))).flat();
      return { kind: "page", number, structures, isPartial: structures.some(({ omitted }) => omitted) };
    };
    return new Content(document, ["page", number, numbers, document.ocr], gather, number);
  }

  async annotations(): Promise<HeldAnnotation[]> {
    const { document, number: pageNumber } = this;
    return (await this.part("annotations")).map((annotation) => ({ ...annotation, document, spot: { pageNumber } }));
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
