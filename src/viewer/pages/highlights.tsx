import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { type AnnotationInput, ViewerAnnotateDocument } from "../../../schema/generated/viewer.ts";
import { downloadCopy } from "../document/download-copy.ts";
import { useDocument } from "../document/open-document.ts";
import { stored } from "../state/stored.ts";
import { useLifetime } from "../ui/hooks.ts";
import type { Action } from "../ui/status.tsx";
import { count } from "../ui/words.ts";

/** What the user has highlighted. The document itself is never changed. */
export function useHighlights(): Signal<AnnotationInput[]> {
  return stored<AnnotationInput[]>(`highlights:${useDocument().id}`, []);
}

export function HighlightButton({ action, selected }: { action: Action; selected(): AnnotationInput[] }): VNode {
  const highlights = useHighlights();
  const add = async (): Promise<string> => {
    const added = selected();
    if (added.length === 0) return "Select some text first.";
    highlights.value = [...highlights.value, ...added];
    getSelection()?.removeAllRanges();
    return "";
  };
  return (
    <button type="button" onClick={() => action.run("highlight that", add)}>
      Highlight
    </button>
  );
}

/** Shows while there are highlights to download. */
export function HighlightBar({ action }: { action: Action }): VNode | null {
  const document = useDocument();
  const lifetime = useLifetime();
  const highlights = useHighlights();
  const annotations = highlights.value;
  if (annotations.length === 0) return null;
  const edit = {
    mutation: ViewerAnnotateDocument,
    variables: { ...document.target, annotations },
    suffix: "highlighted",
  };
  const download = () => action.run(`highlight ${document.name}`, () => downloadCopy(document, edit, lifetime));
  const undo = (): void => {
    highlights.value = annotations.slice(0, -1);
  };
  return (
    <div class="row">
      <button type="button" class="primary" disabled={action.isBusy} onClick={download}>
        Download with {count(annotations.length, "highlight")}
      </button>
      <button type="button" onClick={undo}>
        Undo
      </button>
    </div>
  );
}
