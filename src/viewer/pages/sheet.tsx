import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { ViewerPageTextDocument } from "../../../schema/generated/viewer.ts";
import { useAnswer } from "../api/answers.ts";
import { useDocument } from "../document/open-document.ts";
import type { Hit } from "../search/use-search.ts";
import { useIsNear, useWidth } from "../ui/hooks.ts";
import { Await } from "../ui/status.tsx";
import { type PageSize, placed } from "./geometry.ts";
import { useHighlights } from "./highlights.tsx";
import { Overlays } from "./overlays.tsx";
import { PageImage } from "./page-image.tsx";
import { TableTool } from "./table-tool.tsx";
import { TextLayer } from "./text/text-layer.tsx";

export interface Found {
  hits: Hit[];
  current?: Hit;
}

interface SheetProps {
  page: PageSize;
  /** A signal, so that a search redraws only the pages that are near. */
  found: ReadonlySignal<Found>;
}

/** One page. It has its final size from the start, and content only while it is near the screen or selected. */
export function Sheet({ page, found }: SheetProps): VNode {
  const ref = useRef<HTMLElement>(null);
  const isNear = useIsNear(ref, "100%");
  const isSelected = ref.current !== null && getSelection()?.containsNode(ref.current, true);
  const style = { aspectRatio: `${page.width} / ${page.height}`, "--width": `${page.width}pt` };
  return (
    <section
      ref={ref}
      class="sheet"
      aria-label={`Page ${page.number}`}
      data-label={page.label ?? page.number}
      style={style}
    >
      {(isNear || isSelected) && <Content page={page} found={found} />}
    </section>
  );
}

function Content({ page, found }: SheetProps): VNode {
  const ref = useRef<HTMLDivElement>(null);
  const width = useWidth(ref);
  const { name, target } = useDocument();
  // Apart from the image, which then does not wait for words that may need OCR.
  const words = useAnswer(ViewerPageTextDocument, { ...target, number: page.number });
  return (
    <div ref={ref} class="paper">
      {width > 0 && <PageImage number={page.number} width={width} />}
      <Marks page={page} found={found} />
      <Overlays page={page} />
      <Await answer={words} task={`read page ${page.number} of ${name}`}>
        {({ document }) => (
          <TextLayer page={page} width={width} text={document?.page?.text ?? ""} words={document?.page?.words ?? []} />
        )}
      </Await>
      <TableTool page={page} />
    </div>
  );
}

function Marks({ page, found }: SheetProps): VNode {
  const { hits, current } = found.value;
  const marked = [
    ...useHighlights()
      .value.filter(({ pageNumber }) => pageNumber === page.number)
      .map(({ boxes }) => ({ boxes, kind: "highlight" })),
    ...hits
      .filter(({ place }) => place.pageNumber === page.number)
      .map((hit) => ({ boxes: hit.boxes, kind: hit === current ? "current" : "hit" })),
  ];
  return (
    <div class="layer marks">
      {marked.flatMap(({ boxes, kind }) =>
        boxes.map((box) => <mark key={box} class={kind} style={placed(box, page)} />),
      )}
    </div>
  );
}
