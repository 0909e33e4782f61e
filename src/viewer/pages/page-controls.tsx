import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { route, updateRoute } from "../state/route.ts";
import type { PageSize } from "./geometry.ts";
import type { GoTo } from "./use-place.ts";

const ZOOMS: number[] = [25, 50, 75, 100, 125, 150, 200, 300, 400];

/** Takes a page's number, or its label such as "iv". */
export function PageBox({ pages, goTo }: { pages: PageSize[]; goTo: GoTo }): VNode {
  const { page = 1 } = route.value;
  const [typed, setTyped] = useState<string>();
  useEffect(() => setTyped(undefined), [page]);
  const go = (text: string): void => {
    const number = /^\d+$/.test(text)
      ? Number(text)
      : pages.find(({ label }) => label?.toLowerCase() === text.toLowerCase())?.number;
    if (number !== undefined) goTo(number);
    setTyped(undefined);
  };
  return (
    <div class="row">
      <input
        class="page-box"
        aria-label="Page number"
        value={typed ?? page}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => go(currentTarget.value.trim())}
      />
      <small>/ {pages.length}</small>
    </div>
  );
}

/** `shownZoom` gives the percentage that the pages have now, also when they fit the window. */
export function ZoomControls({ shownZoom }: { shownZoom(): number }): VNode {
  const { zoom } = route.value;
  const zoomOut = (): void => updateRoute({ zoom: ZOOMS.findLast((step) => step < shownZoom()) ?? ZOOMS[0] });
  const zoomIn = (): void => updateRoute({ zoom: ZOOMS.find((step) => step > shownZoom()) ?? ZOOMS.at(-1) });
  return (
    <div class="row zoom">
      <button type="button" aria-label="Zoom out" onClick={zoomOut}>
        −
      </button>
      <select
        aria-label="Zoom"
        value={zoom ?? 0}
        onChange={({ currentTarget }) => updateRoute({ zoom: Number(currentTarget.value) || undefined })}
      >
        <option value={0}>Fit</option>
        {ZOOMS.map((step) => (
          <option key={step} value={step}>
            {step}%
          </option>
        ))}
      </select>
      <button type="button" aria-label="Zoom in" onClick={zoomIn}>
        +
      </button>
    </div>
  );
}
