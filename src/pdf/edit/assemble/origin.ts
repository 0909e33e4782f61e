import type { Limits } from "../../../model/limits.ts";
import { explicitDestination, pageOf, targetOf } from "../../destinations.ts";
import { PdfDocument } from "../../document.ts";
import { type Field, findFields } from "../../forms/field-tree.ts";
import { annotationsOf, inheritedBy, resourcesOf } from "../../page.ts";
import type { Dict, Stream } from "../../pdfjs/core.ts";
import { asDict, asList, asName } from "../../values.ts";
import { assign, indirect, name, omit, UNNUMBERED } from "../objects.ts";
import { glyphProceduresOf, pruneResources } from "./prune-resources.ts";

/** Article threads and tags lead to other pages, and an editor's private data can hold the whole document. */
const DROPPED_PAGE_KEYS = ["B", "StructParents", "PieceInfo", "DPart", "SeparationInfo"];
const STRUCTURE_TYPES = new Set<unknown>([
  "Catalog",
  "Pages",
  "Page",
  "StructTreeRoot",
  "StructElem",
  "Thread",
  "Bead",
  "Sig",
]);
/** Keys by which one annotation names another on its page. */
const SIBLING_KEYS = ["Popup", "Parent", "IRT"];

/** One source file, and the copies made from it. Whatever was not copied on purpose stays out of the new PDF. */
export class Origin {
  readonly bytes: Uint8Array;
  readonly password: string | undefined;
  readonly document: PdfDocument;
  readonly fields: Field[];
  /** The copies of each page and annotation. An empty list bars the original, as it does for the nodes of fields. */
  readonly #copies = new Map<Dict, Dict[]>();
  readonly #standIns = new Map<Dict, Dict>();
  readonly #pages = new Map<Dict, number>();
  readonly #keptPageNumbers = new Set<number>();

  constructor(bytes: Uint8Array, password: string | undefined, limits: Limits) {
    this.bytes = bytes;
    this.password = password;
    this.document = new PdfDocument(bytes, password, limits);
    this.fields = findFields(this.document);
    for (let number = 1; number <= this.document.pageTree.count; number++) {
      const page = this.document.page(number);
      for (const dict of [page.dict, ...annotationsOf(page)]) this.#copies.set(dict, []);
    }
    for (const { lineage } of this.fields.flatMap(({ widgets }) => widgets)) {
      for (const node of lineage) this.#copies.set(node, []);
    }
  }

  get isWhole(): boolean {
    return this.#keptPageNumbers.size === this.document.pageTree.count;
  }

  get keptFields(): Field[] {
    // A field on no page holds data for the document as a whole.
    return this.fields.filter(
      ({ widgets }) => this.isWhole || widgets.some(({ page }) => page && this.#keptPageNumbers.has(page.number)),
    );
  }

  /** Has `replacement` take the original's place wherever that is mentioned. */
  standIn(original: Dict, replacement: Dict): Dict {
    this.#standIns.set(original, replacement);
    return indirect(replacement);
  }

  copiesOf(original: Dict): Dict[] {
    return this.#copies.get(original) ?? [];
  }

  copyPage(number: number, rotate: number): Dict {
    const page = this.document.page(number);
    const copy = assign(omit(this.#copy(page.dict), DROPPED_PAGE_KEYS), {
      Type: name("Page"),
      MediaBox: inheritedBy(page, "MediaBox"),
      CropBox: inheritedBy(page, "CropBox"),
      Rotate: (((page.geometry.rotation + rotate) % 360) + 360) % 360,
    });
    this.#pages.set(copy, number);
    this.#keptPageNumbers.add(number);
    return copy;
  }

  /** Gives the copied pages their resources and annotations, which depend on what other pages were kept. */
  linkPages(): void {
    for (const [copy, number] of this.#pages) {
      const page = this.document.page(number);
      assign(copy, {
        Resources: indirect(resourcesOf(page, this.document.xref)),
        Annots: this.#copyAnnotations(annotationsOf(page), copy),
      });
      this.#prune(copy, asList(page.dict.getArray("Contents")));
    }
  }

  /** The explicit destination in the new PDF, unless its page was left out. */
  destination(target: unknown): unknown[] | undefined {
    const { xref, pageTree } = this.document;
    const explicit = explicitDestination(this.document, target);
    const number = pageOf(this.document, explicit);
    const copy = number ? this.copiesOf(pageTree.dictOf(number))[0] : undefined;
    return copy && [copy, ...explicit.slice(1).map((part) => xref.fetchIfRef(part))];
  }

  replace(dict: Dict): Dict | null {
    const copies = this.#copies.get(dict);
    if (copies) return this.#standIns.get(dict) ?? copies[0] ?? null;
    if (dict.objId !== UNNUMBERED && STRUCTURE_TYPES.has(asName(dict.get("Type")))) return null;
    if (asName(dict.getRaw("S")) === "GoTo") {
      const destination = this.destination(dict.get("D"));
      return destination ? assign(dict.clone(), { D: destination, SD: undefined }) : null;
    }
    if (dict.has("CharProcs")) this.#prune(dict, glyphProceduresOf(dict));
    return dict;
  }

  revise(stream: Stream): void {
    this.#prune(omit(stream.dict, ["PieceInfo"]), [stream]);
  }

  #prune(holder: Dict, contents: unknown[]): void {
    const resources = asDict(holder.get("Resources"));
    if (resources && !this.isWhole) holder.set("Resources", pruneResources(resources, contents));
  }

  #copy(original: Dict): Dict {
    const copy = indirect(original.clone());
    this.#copies.get(original)?.push(copy);
    return copy;
  }

  #copyAnnotations(annotations: Dict[], page: Dict): Dict[] | undefined {
    const kept = annotations.filter((annotation) => !this.#isDeadLink(annotation));
    const copies = new Map<unknown, Dict>(kept.map((annotation) => [annotation, this.#copy(annotation)]));
    for (const copy of copies.values()) {
      assign(copy, { P: page, StructParent: undefined, Dest: this.destination(copy.get("Dest")) });
      for (const key of SIBLING_KEYS) assign(copy, { [key]: copies.get(copy.get(key)) });
    }
    return copies.size > 0 ? [...copies.values()] : undefined;
  }

  #isDeadLink(annotation: Dict): boolean {
    const target = asName(annotation.get("Subtype")) === "Link" ? targetOf(annotation) : undefined;
    return target !== undefined && !this.destination(target);
  }
}
