import type { ComponentChildren, VNode } from "preact";
import { GraphiqlLink, printWithValues } from "./api/graphiql-link.tsx";
import { operationLog } from "./state/operation-log.ts";
import { showsLibrary, showsQueries } from "./state/panels.ts";
import { useFocus, useTitle } from "./ui/hooks.ts";
import { Toggle } from "./ui/toggle.tsx";

interface ScreenProps {
  title?: string;
  facts?: ComponentChildren;
  tabs?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of all that is not the library: a header, the content, and the queries behind it. */
export function Screen({ title, facts, tabs, children }: ScreenProps): VNode {
  useTitle(title);
  return (
    <main>
      <header>
        <Toggle state={showsLibrary} label="Files">
          ☰
        </Toggle>
        <div class="title">
          {title && <h1 title={title}>{title}</h1>}
          <small>{facts}</small>
        </div>
        {tabs}
        <Toggle state={showsQueries}>Queries</Toggle>
      </header>
      <div class="workspace">
        <div class="content">{children}</div>
        {showsQueries.value && <Queries />}
      </div>
    </main>
  );
}

/** Content that scrolls as a whole. */
export function Scrolling({ children }: { children: ComponentChildren }): VNode {
  return (
    <div ref={useFocus<HTMLDivElement>()} class="view" tabIndex={-1}>
      {children}
    </div>
  );
}

function Queries(): VNode {
  const queries = [...operationLog.value]
    .reverse()
    .map(([operation, variables]) => printWithValues(operation, variables));
  return (
    <aside class="queries" aria-label="Queries">
      <h2>What this view asks</h2>
      {queries.map((query) => (
        <section key={query}>
          <pre>{query}</pre>
          <GraphiqlLink query={query}>Open in GraphiQL</GraphiqlLink>
        </section>
      ))}
    </aside>
  );
}
