import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { updateRoute } from "../state/route.ts";
import type { Search } from "./use-search.ts";

/** Enter searches, and then goes to the next hit; with Shift, to the one before. */
export function SearchBox({ search }: { search: Search }): VNode {
  const { query, hits, total, number } = search;
  const [typed, setTyped] = useState(query);
  useEffect(() => setTyped(query), [query]);

  const step = (by: number): void => {
    search.choose(total ? ((number - 1 + by + total) % total) + 1 : Math.max(1, number + by));
  };
  const submit = (by: number): void => {
    if (typed.trim() !== query) updateRoute({ search: typed.trim(), hit: undefined });
    else if (hits.error) hits.retry();
    else if (hits.data?.length) step(by);
  };
  const progress = total === 0 ? "No hits" : `${number.toLocaleString()} of ${total?.toLocaleString() ?? "…"}`;
  return (
    <search class="row">
      <input
        type="search"
        placeholder="Search"
        aria-label="Search this document"
        value={typed}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          if (!value) updateRoute({ search: undefined, hit: undefined });
        }}
        onKeyDown={({ key, shiftKey, isComposing }) => key === "Enter" && !isComposing && submit(shiftKey ? -1 : 1)}
      />
      {query && (
        <>
          <output>{hits.data ? progress : !hits.error && "Searching…"}</output>
          <button type="button" aria-label="Previous hit" disabled={!hits.data?.length} onClick={() => step(-1)}>
            ↑
          </button>
          <button type="button" aria-label="Next hit" disabled={!hits.data?.length} onClick={() => step(1)}>
            ↓
          </button>
        </>
      )}
    </search>
  );
}
