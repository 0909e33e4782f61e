import type { VNode } from "preact";
import { useDocument } from "../document/open-document.ts";
import { Scrolling } from "../screen.tsx";
import { Await } from "../ui/status.tsx";
import { HitList } from "./hit-list.tsx";
import { SearchBox } from "./search-box.tsx";
import { useSearch } from "./use-search.ts";

/** For a document with no pages to highlight. */
export function SearchView(): VNode {
  const { name } = useDocument();
  const search = useSearch();
  return (
    <>
      <div class="toolbar">
        <SearchBox search={search} />
      </div>
      <Scrolling>
        <Await answer={search.hits} task={`search ${name}`}>
          {(hits) =>
            hits.length > 0 && (
              <section class="card">
                <HitList search={search} />
              </section>
            )
          }
        </Await>
      </Scrolling>
    </>
  );
}
