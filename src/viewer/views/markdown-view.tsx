import type { VNode } from "preact";
import { ViewerMarkdownDocument } from "../../../schema/generated/viewer.ts";
import { useAnswer } from "../api/answers.ts";
import { useDocument } from "../document/open-document.ts";
import { Scrolling } from "../screen.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Paged } from "../ui/paged.tsx";
import { Await, Note } from "../ui/status.tsx";

const LINES_AT_ONCE = 3000;

export function MarkdownView(): VNode {
  const { name, target } = useDocument();
  return (
    <Scrolling>
      <Await answer={useAnswer(ViewerMarkdownDocument, target)} task={`read ${name}`}>
        {({ document }) =>
          document?.markdown ? (
            <section class="card">
              <header>
                <h2>Markdown</h2>
                <CopyButton label="Copy Markdown" text={document.markdown} />
              </header>
              <Paged items={document.markdown.split("\n")} noun="Lines" parts={LINES_AT_ONCE}>
                {(lines) => <pre class="markdown">{lines.join("\n")}</pre>}
              </Paged>
            </section>
          ) : (
            <Note>This document has no text.</Note>
          )
        }
      </Await>
    </Scrolling>
  );
}
