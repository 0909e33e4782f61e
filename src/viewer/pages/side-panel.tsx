import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { ViewerOutlineDocument } from "../../../schema/generated/viewer.ts";
import { useAnswer } from "../api/answers.ts";
import { useDocument } from "../document/open-document.ts";
import { HitList } from "../search/hit-list.tsx";
import type { Search } from "../search/use-search.ts";
import { narrowWindow } from "../state/panels.ts";
import { route } from "../state/route.ts";
import { useCurrentInSight, useIsNear } from "../ui/hooks.ts";
import { Await, Note } from "../ui/status.tsx";
import { Annotations } from "../views/annotations-view.tsx";
import type { PageSize } from "./geometry.ts";
import { PageImage } from "./page-image.tsx";
import type { GoTo } from "./use-place.ts";

const TABS = ["Thumbnails", "Outline", "Notes", "Hits"];
const THUMBNAIL_WIDTH = 100;

export const showsSidePanel: Signal<boolean> = signal(!narrowWindow.matches);
const tab = signal(TABS[0]);

export function SidePanel({ pages, search, goTo }: { pages: PageSize[]; search: Search; goTo: GoTo }): VNode {
  useEffect(() => {
    if (search.query) tab.value = "Hits";
    else if (tab.value === "Hits") tab.value = TABS[0];
  }, [search.query]);
  const uncover = (): void => {
    if (narrowWindow.matches) showsSidePanel.value = false;
  };
  const choose: GoTo = (number) => {
    goTo(number);
    uncover();
  };
  const tabOf = (name: string): VNode => (
    <button
      key={name}
      type="button"
      aria-current={name === tab.value}
      onClick={() => {
        tab.value = name;
      }}
    >
      {name}
    </button>
  );
  return (
    <aside class="side" aria-label="Contents">
      <div class="tabs">{TABS.map(tabOf)}</div>
      <div key={tab.value} class="scroller">
        {tab.value === "Thumbnails" && <Thumbnails pages={pages} goTo={choose} />}
        {tab.value === "Outline" && <Outline goTo={choose} />}
        {tab.value === "Notes" && <Annotations goTo={choose} />}
        {tab.value === "Hits" &&
          (search.query ? <HitList search={search} onChoose={uncover} /> : <Note>Search to see hits here.</Note>)}
      </div>
    </aside>
  );
}

function Thumbnails({ pages, goTo }: { pages: PageSize[]; goTo: GoTo }): VNode {
  const { page: current = 1 } = route.value;
  const thumbnails = useMemo(() => pages.map((page) => <Thumbnail key={page} page={page} />), [pages]);
  return (
    <div ref={useCurrentInSight<HTMLDivElement>(current)} class="thumbnails">
      {pages.map(({ number, label }, index) => (
        <button
          key={number}
          type="button"
          aria-label={`Go to page ${number}`}
          aria-current={number === current}
          tabIndex={number === current ? 0 : -1}
          onClick={() => goTo(number)}
        >
          {thumbnails[index]}
          {label ?? number}
        </button>
      ))}
    </div>
  );
}

function Thumbnail({ page }: { page: PageSize }): VNode {
  const ref = useRef<HTMLDivElement>(null);
  return (
    <div ref={ref} style={{ aspectRatio: `${page.width} / ${page.height}` }}>
      {useIsNear(ref, "10%") && <PageImage number={page.number} width={THUMBNAIL_WIDTH} />}
    </div>
  );
}

function Outline({ goTo }: { goTo: GoTo }): VNode {
  const { name, target } = useDocument();
  return (
    <Await answer={useAnswer(ViewerOutlineDocument, target)} task={`read the outline of ${name}`}>
      {({ document }) =>
        document?.outline?.length ? (
          <ul class="list">
            {document.outline.map((item) => (
              <li key={item} style={{ paddingInlineStart: `${(item.level - 1) * 0.8}rem` }}>
                <button type="button" disabled={!item.pageNumber} onClick={() => goTo(item.pageNumber ?? 1)}>
                  {item.title}
                </button>
              </li>
            ))}
          </ul>
        ) : (
          <Note>This document has no outline.</Note>
        )
      }
    </Await>
  );
}
