import { ViewerSearchDocument, type ViewerSearchQuery } from "../../../schema/generated/client.ts";
import { h } from "../ui/h.ts";
import { count, loading, note } from "../ui/status.ts";
import type { ViewContext } from "./view.ts";

export type Hit = NonNullable<NonNullable<ViewerSearchQuery["document"]>["search"]>[number];

/** Where hits are shown besides the list. */
export interface Highlighter {
  highlight(hits: Hit[]): void;
  reveal(hit: Hit): void;
}

const MAX_HITS = 200;

export function searchBox(
  { run }: ViewContext,
  highlighter?: Highlighter,
): { form: HTMLElement; results: HTMLElement } {
  const input = h("input", { type: "search", placeholder: "Search this document", ariaLabel: "Search this document" });
  const results = h("div", { className: "hits" });
  let latest = new AbortController();

  const search = async (query: string, signal: AbortSignal): Promise<Node> => {
    const hits = (await run(ViewerSearchDocument, { query, first: MAX_HITS }, signal)).document?.search ?? [];
    highlighter?.highlight(hits);
    if (hits.length > 0) highlighter?.reveal(hits[0]);
    const summary = note(`${hits.length === MAX_HITS ? "The first " : ""}${count(hits.length, "hit")}`);
    return h(
      "div",
      {},
      summary,
      h(
        "ol",
        {},
        hits.map((hit) => hitItem(hit, highlighter)),
      ),
    );
  };
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    latest.abort();
    latest = new AbortController();
    highlighter?.highlight([]);
    const query = input.value.trim();
    results.replaceChildren(query && loading(() => search(query, latest.signal)));
  };
  return { form: h("form", { className: "row", role: "search", onsubmit }, input, h("button", {}, "Search")), results };
}

/** For a document with no pages to highlight. */
export async function searchView(context: ViewContext): Promise<Node> {
  const { form, results } = searchBox(context);
  return h("div", { className: "card stack" }, form, results);
}

function hitItem(hit: Hit, highlighter: Highlighter | undefined): HTMLElement {
  const excerpt = hit.context.split(hit.text).flatMap((part, index) => [index > 0 && h("mark", {}, hit.text), part]);
  if (!highlighter) return h("li", {}, excerpt);
  const onclick = (): void => highlighter.reveal(hit);
  return h("li", {}, h("button", { type: "button", onclick }, h("small", {}, `Page ${hit.pageNumber} `), excerpt));
}
