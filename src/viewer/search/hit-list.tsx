import type { VNode } from "preact";
import type { HitFragment } from "../../../schema/generated/viewer.ts";
import { useDocument } from "../document/open-document.ts";
import { linkTo } from "../state/route.ts";
import { useCurrentInSight } from "../ui/hooks.ts";
import { joinFacts, placeName } from "../ui/words.ts";
import type { Search } from "./use-search.ts";

const HITS_AT_ONCE = 100;

/** The hits around the current one. One that is in a member or an attachment opens that. */
export function HitList({ search, onChoose }: { search: Search; onChoose?(): void }): VNode {
  const { id } = useDocument();
  const { query, hits, number, current } = search;
  const all = hits.data ?? [];
  const start = number - 1 - ((number - 1) % HITS_AT_ONCE);
  const end = start + HITS_AT_ONCE;
  const choose = (hit: number): void => {
    search.choose(hit);
    onChoose?.();
  };
  const jump = (label: string, hit: number): VNode => (
    <li>
      <button type="button" class="jump" onClick={() => search.choose(hit)}>
        {label}
      </button>
    </li>
  );
  return (
    <ol ref={useCurrentInSight<HTMLOListElement>(current)} class="list" aria-label="Hits">
      {start > 0 && jump("Earlier hits", start)}
      {all.slice(start, end).map((hit, index) => (
        <li key={hit.cursor} aria-current={hit === current}>
          {hit.place.document.id === id ? (
            <button type="button" onClick={() => choose(start + index + 1)}>
              <Excerpt hit={hit} />
            </button>
          ) : (
            <a href={linkToHit(all, start + index, query)}>
              <Excerpt hit={hit} namesFile />
            </a>
          )}
        </li>
      ))}
      {(end < all.length || hits.more) && jump("Later hits", end + 1)}
    </ol>
  );
}

export function Excerpt({ hit, namesFile }: { hit: HitFragment; namesFile?: boolean }): VNode {
  const { container, path } = hit.place.document;
  const file = namesFile && [container?.path, path].filter(Boolean).join(" › ");
  const parts = hit.context.split(hit.text);
  return (
    <>
      <small>{joinFacts(file, placeName(hit.place))}</small>
      <span dir="auto">{parts.map((part, index) => [index > 0 && <mark key={part}>{hit.text}</mark>, part])}</span>
    </>
  );
}

/** Opens the document that holds a hit, at that hit. */
export function linkToHit(hits: HitFragment[], index: number, search: string): string {
  const { document, pageNumber } = hits[index].place;
  const first = hits.findIndex(({ place }) => place.document.id === document.id);
  const source = document.path && !document.container ? { path: document.path } : { id: document.id };
  return linkTo({ ...source, view: pageNumber ? "Pages" : "Search", search, hit: index - first + 1 });
}
