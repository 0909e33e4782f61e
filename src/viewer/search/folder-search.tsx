import type { VNode } from "preact";
import { ViewerFolderSearchDocument } from "../../../schema/generated/viewer.ts";
import { useList } from "../api/answers.ts";
import { Screen, Scrolling } from "../screen.tsx";
import { uncoverContent } from "../state/panels.ts";
import { linkTo, route } from "../state/route.ts";
import { Await, Note } from "../ui/status.tsx";
import { count } from "../ui/words.ts";
import { Excerpt, linkToHit } from "./hit-list.tsx";
import { stretchOf } from "./use-search.ts";

const HITS_PER_STRETCH = 50;

export function FolderSearchBox(): VNode {
  const submit = (input: HTMLInputElement): void => {
    if (!input.value.trim()) return;
    location.hash = linkTo({ find: input.value.trim() });
    input.blur();
    uncoverContent();
  };
  return (
    <input
      type="search"
      placeholder="Search inside all files"
      aria-label="Search inside all files"
      defaultValue={route.peek().find}
      onKeyDown={({ key, isComposing, currentTarget }) => key === "Enter" && !isComposing && submit(currentTarget)}
    />
  );
}

/** Hits in the whole served folder, shown as the server finds them. */
export function FolderSearch({ query }: { query: string }): VNode {
  const variables = { query, first: HITS_PER_STRETCH };
  const hits = useList(ViewerFolderSearchDocument, variables, ({ search }) => stretchOf(search, HITS_PER_STRETCH));
  return (
    <Screen title={`Search for “${query}”`} facts="In the served folder, with members and attachments">
      <Scrolling>
        <Await answer={hits} task="search the served folder">
          {(found) => (
            <section class="card stack">
              <ol class="list" aria-label="Hits">
                {found.map((hit, index) => (
                  <li key={hit.cursor}>
                    <a href={linkToHit(found, index, query)}>
                      <Excerpt hit={hit} namesFile />
                    </a>
                  </li>
                ))}
              </ol>
              <div class="row">
                <Note>{hits.fetching ? "Searching…" : count(found.length, "hit") + (hits.more ? " so far" : "")}</Note>
                {hits.more && (
                  <button type="button" onClick={hits.more}>
                    Find more
                  </button>
                )}
              </div>
            </section>
          )}
        </Await>
      </Scrolling>
    </Screen>
  );
}
