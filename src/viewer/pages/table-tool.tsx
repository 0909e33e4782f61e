import { type Signal, signal } from "@preact/signals";
import { Provider } from "@urql/preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { ViewerRegionTableDocument } from "../../../schema/generated/viewer.ts";
import { useAnswer } from "../api/answers.ts";
import { client } from "../api/client.ts";
import { type OpenDocument, useDocument } from "../document/open-document.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { showDialog } from "../ui/dialogs.tsx";
import { TableGrid } from "../ui/grid.tsx";
import { useLifetime } from "../ui/hooks.ts";
import { Await, Note } from "../ui/status.tsx";
import { type PageSize, type Point, placed, type Rect, spanning, toPage } from "./geometry.ts";

/** In points. Less is a click. */
const MIN_SIDE = 4;

export const isBoxingTable: Signal<boolean> = signal(false);

/** While the tool is on, a drag over the page draws a box, and what is in it is read as a table. */
export function TableTool({ page }: { page: PageSize }): VNode | null {
  const document = useDocument();
  const lifetime = useLifetime();
  const start = useRef<Point | undefined>(undefined);
  const [drawn, setDrawn] = useState<Rect>();
  if (!isBoxingTable.value) return null;

  const pointOf = (event: PointerEvent): Point => toPage(event, event.currentTarget as Element, page);
  const finish = (event: PointerEvent): void => {
    const box = start.current && spanning(start.current, pointOf(event));
    start.current = undefined;
    setDrawn(undefined);
    if (!box || Math.min(box.x1 - box.x0, box.bottom - box.top) < MIN_SIDE) return;
    isBoxingTable.value = false;
    const content = (close: () => void): VNode => (
      <Provider value={client}>
        <RegionTable document={document} number={page.number} box={box} close={close} />
      </Provider>
    );
    void showDialog("Table", content, lifetime);
  };
  return (
    <div
      class="layer table-tool"
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        start.current = pointOf(event);
      }}
      onPointerMove={(event) => start.current && setDrawn(spanning(start.current, pointOf(event)))}
      onPointerUp={finish}
    >
      {drawn && <div style={placed(drawn, page)} />}
    </div>
  );
}

function RegionTable({
  document,
  number,
  box,
  close,
}: {
  document: OpenDocument;
  number: number;
  box: Rect;
  close(): void;
}): VNode {
  const answer = useAnswer(ViewerRegionTableDocument, { ...document.target, number, box });
  const table = answer.data?.document?.page?.region?.table;
  return (
    <div class="stack region">
      <Await answer={answer} task={`read that part of ${document.name}`}>
        {() => (table ? <TableGrid table={table} /> : <Note>There are no words in that box.</Note>)}
      </Await>
      <footer>
        {table && <CopyButton label="Copy as CSV" text={table.csv} />}
        <button type="button" onClick={() => close()}>
          Close
        </button>
      </footer>
    </div>
  );
}
