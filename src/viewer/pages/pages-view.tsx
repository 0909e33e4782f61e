import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { ViewerPagesDocument } from "../../../schema/generated/viewer.ts";
import { useAnswer } from "../api/answers.ts";
import { useDocument } from "../document/open-document.ts";
import { SearchBox } from "../search/search-box.tsx";
import { useSearch } from "../search/use-search.ts";
import { route } from "../state/route.ts";
import { copyText } from "../ui/copy-button.tsx";
import { useFocus } from "../ui/hooks.ts";
import { Await, Failure, Note, Omissions, useAction } from "../ui/status.tsx";
import { Toggle } from "../ui/toggle.tsx";
import type { PageSize } from "./geometry.ts";
import { HighlightBar, HighlightButton } from "./highlights.tsx";
import { OverlayChoices } from "./overlays.tsx";
import { PageBox, ZoomControls } from "./page-controls.tsx";
import { type Found, Sheet } from "./sheet.tsx";
import { SidePanel, showsSidePanel } from "./side-panel.tsx";
import { isBoxingTable } from "./table-tool.tsx";
import { dragSelection } from "./text/drag-selection.ts";
import { selectedHighlights, selectedPages, selectedText } from "./text/selected.ts";
import { usePlace } from "./use-place.ts";

const PIXELS_PER_POINT = 96 / 72;

export function PagesView(): VNode {
  const { name, target } = useDocument();
  return (
    <Await answer={useAnswer(ViewerPagesDocument, target)} task={`read the pages of ${name}`}>
      {({ document }) =>
        document?.pages?.length ? <Reader pages={document.pages} /> : <Note>This document has no pages.</Note>
      }
    </Await>
  );
}

function Reader({ pages }: { pages: PageSize[] }): VNode {
  const opened = useDocument();
  const { page = 1, zoom } = route.value;
  const scroller = useFocus<HTMLElement>();
  const goTo = usePlace(scroller, pages);
  const menu = useRef<HTMLDetailsElement>(null);
  const action = useAction();
  const selected = () => selectedPages(scroller.current as HTMLElement, pages);

  const search = useSearch();
  const { hits, current, choice } = search;
  const found = useSignal<Found>({ hits: [] });
  // A URL that names a page opens at that page, wherever its hit is.
  const revealed = useRef(route.peek().page && choice);
  useEffect(() => {
    // An attachment's hits have boxes on pages of their own.
    found.value = { hits: (hits.data ?? []).filter(({ place }) => place.document.id === opened.id), current };
    if (revealed.current === choice) return;
    revealed.current = current && choice;
    if (current?.place.document.id === opened.id) goTo(current.place.pageNumber ?? 1, current.boxes[0]);
  }, [hits.data?.length, current, choice]);

  useEffect(() => {
    const copy = (event: ClipboardEvent): void => {
      const chosen = document.activeElement?.matches("input") ? [] : selected();
      if (chosen.length === 0) return;
      event.preventDefault();
      const text = selectedText(chosen, opened);
      if (typeof text === "string") event.clipboardData?.setData("text/plain", text);
      else void action.run(`copy from ${opened.name}`, () => copyText(text));
    };
    addEventListener("copy", copy);
    return () => removeEventListener("copy", copy);
  }, []);

  const selectAll = (event: KeyboardEvent): void => {
    if (event.key !== "a" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    getSelection()?.selectAllChildren(event.currentTarget as Element);
  };
  const shownZoom = (): number =>
    zoom ??
    (100 * (scroller.current?.children[page - 1].clientWidth ?? 0)) / (pages[page - 1].width * PIXELS_PER_POINT);
  const sheets = useMemo(() => pages.map((each) => <Sheet key={each} page={each} found={found} />), [pages]);

  return (
    <>
      <div class="toolbar">
        <Toggle state={showsSidePanel} label="Thumbnails, outline, notes and hits">
          ◧
        </Toggle>
        <PageBox pages={pages} goTo={goTo} />
        <ZoomControls shownZoom={shownZoom} />
        <SearchBox search={search} />
        <div class="row tools">
          {opened.mediaType === "application/pdf" && (
            <HighlightButton action={action} selected={() => selectedHighlights(selected())} />
          )}
          <Toggle state={isBoxingTable} label="Box a table: drag over it to copy it">
            Box a table
          </Toggle>
          <details ref={menu} class="menu">
            <summary>Overlays</summary>
            <OverlayChoices />
          </details>
        </div>
      </div>
      <div class="reader">
        {showsSidePanel.value && <SidePanel pages={pages} search={search} goTo={goTo} />}
        <section
          ref={scroller}
          class={zoom ? "sheets scroller zoomed" : "sheets scroller"}
          style={{ "--zoom": String((zoom ?? 100) / 100) }}
          aria-label="Pages"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it
          tabIndex={0}
          onMouseDown={(event) => dragSelection(event, event.currentTarget)}
          onFocus={() => menu.current?.removeAttribute("open")}
          onKeyDown={selectAll}
        >
          {sheets}
        </section>
      </div>
      <div class="notices">
        {hits.error && <Failure task={`search ${opened.name}`} error={hits.error} retry={hits.retry} />}
        <Omissions omissions={hits.omissions} />
        <HighlightBar action={action} />
        {action.status}
      </div>
    </>
  );
}
