import { ViewerPagesDocument } from "../../../schema/generated/client.ts";
import { PageSheet } from "../pages/page-sheet.ts";
import { h } from "../ui/h.ts";
import { type Highlighter, type Hit, searchBox } from "./search-box.ts";
import type { ViewContext } from "./view.ts";

/** Labels by the class that shows the overlay. */
const OVERLAYS = { "show-words": "Words", "show-elements": "Elements", "show-cells": "Table cells" };
/** Pages load one screen before they show, and are dropped again beyond that. */
const LOAD_MARGIN = "100% 0px";

export async function pagesView(context: ViewContext): Promise<Node> {
  const pages = (await context.run(ViewerPagesDocument, {})).document?.pages ?? [];
  const sheets = pages.map((page) => new PageSheet(page, context));
  const scroller = h(
    "div",
    { className: "sheets", tabIndex: 0, role: "region", ariaLabel: "Pages" },
    sheets.map(({ element }) => element),
  );
  loadWhileNear(sheets, scroller);

  const { form, results } = searchBox(context, highlighterOf(sheets));
  const toggles = Object.entries(OVERLAYS).map(([className, label]) =>
    h(
      "label",
      { className: `row ${className}` },
      h("input", { type: "checkbox", onchange: () => scroller.classList.toggle(className) }),
      label,
    ),
  );
  const toolbar = h(
    "div",
    { className: "toolbar" },
    form,
    h("div", { className: "row", role: "group", ariaLabel: "Overlays" }, toggles),
  );
  return h("div", { className: "pages" }, toolbar, results, scroller);
}

function loadWhileNear(sheets: PageSheet[], root: HTMLElement): void {
  const byElement = new Map<Element, PageSheet>(sheets.map((sheet) => [sheet.element, sheet]));
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) byElement.get(target)?.setNear(isIntersecting);
    },
    { root, rootMargin: LOAD_MARGIN },
  );
  for (const { element } of sheets) observer.observe(element);
}

function highlighterOf(sheets: PageSheet[]): Highlighter {
  const marks = new Map<Hit, HTMLElement[]>();
  return {
    highlight(hits) {
      for (const mark of [...marks.values()].flat()) mark.remove();
      marks.clear();
      for (const hit of hits)
        marks.set(
          hit,
          hit.boxes.map((box) => sheets[box.pageNumber - 1].mark(box)),
        );
    },
    reveal(hit) {
      for (const [each, boxes] of marks) for (const box of boxes) box.classList.toggle("current", each === hit);
      marks.get(hit)?.[0]?.scrollIntoView({ block: "center" });
    },
  };
}
