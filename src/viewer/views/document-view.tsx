import type { VNode } from "preact";
import { ViewerHtmlDocument } from "../../../schema/generated/viewer.ts";
import { useAnswer } from "../api/answers.ts";
import { signedUrlPrefix } from "../api/client.ts";
import { useDocument } from "../document/open-document.ts";
import { Scrolling } from "../screen.tsx";
import { RichText } from "../ui/rich-text.tsx";
import { Await, Note } from "../ui/status.tsx";

export function DocumentView(): VNode {
  const { name, target } = useDocument();
  return (
    <Scrolling>
      <Await answer={useAnswer(ViewerHtmlDocument, target)} task={`read ${name}`}>
        {({ document }) =>
          document?.html ? (
            <article class="card prose">
              <RichText html={document.html} ownPictures={signedUrlPrefix(document.downloadUrl ?? "")} />
            </article>
          ) : (
            <Note>This document has no text.</Note>
          )
        }
      </Await>
    </Scrolling>
  );
}
