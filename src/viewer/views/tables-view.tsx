import type { VNode } from "preact";
import { ViewerTablesDocument } from "../../../schema/generated/viewer.ts";
import { useAnswer } from "../api/answers.ts";
import { useDocument } from "../document/open-document.ts";
import { Scrolling } from "../screen.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { TableGrid } from "../ui/grid.tsx";
import { Paged } from "../ui/paged.tsx";
import { Await, Note } from "../ui/status.tsx";
import { joinFacts, placeName } from "../ui/words.ts";

const TABLES_AT_ONCE = 20;

export function TablesView(): VNode {
  const { name, target } = useDocument();
  return (
    <Scrolling>
      <Await answer={useAnswer(ViewerTablesDocument, target)} task={`read the tables of ${name}`}>
        {({ document }) =>
          document?.tables?.length ? (
            <Paged items={document.tables} noun="Tables" parts={TABLES_AT_ONCE}>
              {(tables, start) =>
                tables.map((table, index) => (
                  <section key={table} class="card">
                    <header>
                      <h2>{joinFacts(table.caption ?? `Table ${start + index + 1}`, placeName(table.place))}</h2>
                      <CopyButton label="Copy as CSV" text={table.csv} />
                    </header>
                    <TableGrid table={table} />
                  </section>
                ))
              }
            </Paged>
          ) : (
            <Note>This document has no tables.</Note>
          )
        }
      </Await>
    </Scrolling>
  );
}
