import { type AnnotationInput, ViewerPagesTextDocument } from "../../../../schema/generated/viewer.ts";
import { client } from "../../api/client.ts";
import type { OpenDocument } from "../../document/open-document.ts";
import { type PageSize, spanning, toPage } from "../geometry.ts";

interface SelectedPage {
  page: PageSize;
  sheet: Element;
  /** The selected part of its text layer. Undefined for a page that was scrolled past before its words came. */
  range?: Range;
}

export function selectedPages(scroller: HTMLElement, pages: PageSize[]): SelectedPage[] {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return [];
  const whole = selection.getRangeAt(0);
  return [...scroller.children].flatMap((sheet, index) => {
    if (!whole.intersectsNode(sheet)) return [];
    const layer = sheet.querySelector(".text");
    return { page: pages[index], sheet, range: layer ? partIn(layer, whole) : undefined };
  });
}

/** A promise only if some of it must be fetched. */
export function selectedText(selected: SelectedPage[], { target }: OpenDocument): string | Promise<string> {
  const known = selected.map(({ range }) => range?.toString().trim());
  const join = (texts: (string | null | undefined)[]): string => texts.filter(Boolean).join("\n\n");
  const missing = selected.filter(({ range }) => !range).map(({ page }) => page.number);
  if (missing.length === 0) return join(known);
  const [from, to] = [missing[0], missing.at(-1)];
  return client
    .query(ViewerPagesTextDocument, { ...target, from, to })
    .toPromise()
    .then(({ data, error }) => {
      if (error) throw error;
      return join(selected.map(({ page }, index) => known[index] ?? data?.document?.pages?.[page.number - from].text));
    });
}

/** One for each page, with a box for each line. */
export function selectedHighlights(selected: SelectedPage[]): AnnotationInput[] {
  return selected.flatMap(({ page, sheet, range }) => {
    if (!range) throw new Error(`The words of page ${page.number} have not been shown yet. Select fewer pages.`);
    const boxes = [...sheet.querySelectorAll(".line")].flatMap((line) => {
      const part = partIn(line, range);
      if (!part.toString().trim()) return [];
      // The stand-in font is taller than the line.
      const [marked, limit] = [part.getBoundingClientRect(), line.getBoundingClientRect()];
      const start = { x: Math.max(marked.left, limit.left), y: Math.max(marked.top, limit.top) };
      const end = { x: Math.min(marked.right, limit.right), y: Math.min(marked.bottom, limit.bottom) };
      return spanning(toPage(start, sheet, page), toPage(end, sheet, page));
    });
    return boxes.length > 0 ? { kind: "HIGHLIGHT" as const, pageNumber: page.number, boxes } : [];
  });
}

function partIn(element: Element, range: Range): Range {
  const part = new Range();
  part.selectNodeContents(element);
  if (range.compareBoundaryPoints(Range.START_TO_START, part) > 0)
    part.setStart(range.startContainer, range.startOffset);
  if (range.compareBoundaryPoints(Range.END_TO_END, part) < 0) part.setEnd(range.endContainer, range.endOffset);
  return part;
}
