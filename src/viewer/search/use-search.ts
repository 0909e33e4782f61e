import { useEffect, useState } from "preact/hooks";
import {
  type HitFragment,
  ViewerHitCountDocument,
  ViewerSearchDocument,
  type ViewerSearchQuery,
} from "../../../schema/generated/viewer.ts";
import { type List, type Stretch, useAnswer, useList } from "../api/answers.ts";
import { useDocument } from "../document/open-document.ts";
import { route, updateRoute } from "../state/route.ts";

export type Hit = NonNullable<NonNullable<ViewerSearchQuery["document"]>["search"]>[number];

export interface Search {
  query: string;
  hits: List<Hit>;
  /** Undefined until it is known. */
  total?: number;
  /** The current hit's, from 1. */
  number: number;
  current?: Hit;
  choose(number: number): void;
  /** Differs after each choice, even of the same hit. */
  choice: string;
}

const HITS_PER_STRETCH = 1000;
/** So that the pages on screen have their highlights. */
const PAGES_AHEAD = 5;

/** The open document's search, as the URL has it. Hits are fetched as far as the current one and the page on screen. */
export function useSearch(): Search {
  const { target } = useDocument();
  const { search: query = "", hit = 1, page = 1 } = route.value;
  const variables = query ? { ...target, query, first: HITS_PER_STRETCH } : undefined;
  const hits = useList(ViewerSearchDocument, variables, ({ document }) =>
    stretchOf(document?.search, HITS_PER_STRETCH),
  );
  const found = hits.data ?? [];
  const isComplete = !hits.more && !hits.fetching && !hits.error;
  const counted = useAnswer(ViewerHitCountDocument, { ...target, query }, found.length < HITS_PER_STRETCH);
  const count = found.length < HITS_PER_STRETCH || counted.fetching ? undefined : counted.data?.document?.hitCount;
  const total = isComplete ? found.length : (count ?? undefined);
  const number = Math.min(hit, total || hit);

  useEffect(() => {
    const lastPage = found.at(-1)?.place.pageNumber ?? Number.POSITIVE_INFINITY;
    if (number > found.length || lastPage < page + PAGES_AHEAD) hits.more?.();
  });
  const [choices, setChoices] = useState(0);
  const choose = (chosen: number): void => {
    updateRoute({ hit: chosen });
    setChoices(choices + 1);
  };
  return { query, hits, total, number, current: found[number - 1], choose, choice: [choices, number, query].join() };
}

/** Fewer hits than were asked for means that there are no more. */
export function stretchOf<Item extends HitFragment>(hits: Item[] | null | undefined, asked: number): Stretch<Item> {
  return { items: hits ?? [], next: hits?.at(asked - 1)?.cursor };
}
