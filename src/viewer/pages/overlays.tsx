import type { VNode } from "preact";
import { ViewerPageOverlaysDocument, type ViewerPageOverlaysQuery } from "../../../schema/generated/viewer.ts";
import { useAnswer } from "../api/answers.ts";
import { useDocument } from "../document/open-document.ts";
import { setMember, stored } from "../state/stored.ts";
import { Await } from "../ui/status.tsx";
import { kindName } from "../ui/words.ts";
import { type PageSize, placed, type Rect } from "./geometry.ts";

type Page = NonNullable<NonNullable<ViewerPageOverlaysQuery["document"]>["page"]>;
type Outline = { box: Rect | null; label?: string };

function elementsOf({ elements }: Page, wanted?: string): Outline[] {
  const chosen = (elements ?? []).filter(({ kind }) => !wanted || kind === wanted);
  return chosen.map(({ kind, box, latex }) => ({ box, label: (wanted && latex) || kindName(kind) }));
}

/** By the class that gives each its colour. */
const OVERLAYS: Record<string, { label: string; outlines(page: Page): Outline[] }> = {
  words: { label: "Words", outlines: ({ words }) => (words ?? []).map((box) => ({ box })) },
  elements: { label: "Elements", outlines: (page) => elementsOf(page) },
  cells: { label: "Table cells", outlines: ({ tables }) => (tables ?? []).flatMap(({ cells }) => cells) },
  figures: { label: "Figures", outlines: (page) => elementsOf(page, "FIGURE") },
  formulas: { label: "Formulas", outlines: (page) => elementsOf(page, "FORMULA") },
};

const shown = stored<string[]>("overlays", []);

export function OverlayChoices(): VNode {
  return (
    <fieldset>
      <legend>Outline on the page</legend>
      {Object.entries(OVERLAYS).map(([kind, { label }]) => (
        <label key={kind} class={`row ${kind}`}>
          <input
            type="checkbox"
            checked={shown.value.includes(kind)}
            onChange={({ currentTarget }) => setMember(shown, kind, currentTarget.checked)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

/** The page's layout is not computed until an overlay is on. */
export function Overlays({ page }: { page: PageSize }): VNode | null {
  const { name, target } = useDocument();
  const kinds = shown.value;
  const answer = useAnswer(ViewerPageOverlaysDocument, { ...target, number: page.number }, kinds.length === 0);
  if (kinds.length === 0) return null;
  const draw = ({ box, label }: Outline) =>
    box && <div style={placed(box, page)}>{label && <small data-label={label} />}</div>;
  return (
    <Await answer={answer} task={`outline page ${page.number} of ${name}`}>
      {({ document }) =>
        kinds.map((kind) => (
          <div key={kind} class={`layer overlay ${kind}`} aria-hidden>
            {document?.page && OVERLAYS[kind].outlines(document.page).map(draw)}
          </div>
        ))
      }
    </Await>
  );
}
