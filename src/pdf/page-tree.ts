import { enforceLimit, type Limits } from "../model/limits.ts";
import { QuireError } from "../model/problem.ts";
import { Dict, Ref, type XRef } from "./pdfjs/core.ts";
import { asArray, asName } from "./values.ts";

/**
 * Lists a document's pages without parsing them: a node that has as many kids as it counts pages is taken to hold
 * only pages. pdf.js's own lookup parses every page before the one asked for, each time.
 */
export class PageTree {
  readonly #xref: XRef;
  readonly #limits: Limits;
  #leaves: unknown[];
  #numbers?: Map<number, number>;

  constructor(xref: XRef, limits: Limits) {
    this.#xref = xref;
    this.#limits = limits;
    this.#leaves = this.#list(true);
    // A bad xref or a false count nearly always shows at one end.
    if (!this.#pageAt(1) || !this.#pageAt(this.count)) this.#leaves = this.#list(false);
    if (this.count === 0) throw new QuireError("MALFORMED", "The PDF's page tree holds no page.");
  }

  get count(): number {
    return this.#leaves.length;
  }

  dictOf(pageNumber: number): Dict {
    const page = this.#pageAt(pageNumber) ?? this.#pageAfterRelisting(pageNumber);
    if (!page) throw new QuireError("MALFORMED", `Page ${pageNumber} is missing from the PDF.`);
    return page;
  }

  numberOf(ref: unknown): number | undefined {
    this.#numbers ??= new Map(this.#leaves.map((leaf, index) => [leaf instanceof Ref ? leaf.num : -1, index + 1]));
    return ref instanceof Ref ? this.#numbers.get(ref.num) : undefined;
  }

  #pageAt(pageNumber: number): Dict | undefined {
    const node = this.#xref.fetchIfRef(this.#leaves[pageNumber - 1]);
    return node instanceof Dict && !isBranch(node) ? node : undefined;
  }

  #pageAfterRelisting(pageNumber: number): Dict | undefined {
    const leaves = this.#list(false);
    if (leaves.length !== this.count) return undefined;
    this.#leaves = leaves;
    this.#numbers = undefined;
    return this.#pageAt(pageNumber);
  }

  #list(trustsCounts: boolean): unknown[] {
    const leaves: unknown[] = [];
    const seen = new Set<Dict>();
    const pending = [this.#xref.root.getRaw("Pages")];
    while (pending.length > 0) {
      const entry = pending.pop();
      const node = this.#xref.fetchIfRef(entry);
      if (node instanceof Dict && isBranch(node)) {
        if (seen.has(node)) throw new QuireError("MALFORMED", "The PDF's page tree refers back to itself.");
        seen.add(node);
        const kids = asArray(node.get("Kids"));
        if (trustsCounts && node.get("Count") === kids.length) for (const kid of kids) leaves.push(kid);
        else for (const kid of kids.toReversed()) pending.push(kid);
      } else if (entry !== null) {
        leaves.push(entry);
      }
      enforceLimit(this.#limits, "maxPages", leaves.length, "The page count");
    }
    return leaves;
  }
}

function isBranch(node: Dict): boolean {
  return node.has("Kids") && asName(node.get("Type")) !== "Page";
}
