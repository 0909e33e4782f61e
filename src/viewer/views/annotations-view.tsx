import type { VNode } from "preact";
import { ViewerAnnotationsDocument } from "../../../schema/generated/viewer.ts";
import { useAnswer } from "../api/answers.ts";
import { useDocument } from "../document/open-document.ts";
import { Scrolling } from "../screen.tsx";
import { Await, Note } from "../ui/status.tsx";
import { joinFacts, kindName, placeName } from "../ui/words.ts";

export function AnnotationsView(): VNode {
  return (
    <Scrolling>
      <section class="card">
        <Annotations />
      </section>
    </Scrolling>
  );
}

export function Annotations({ goTo }: { goTo?(page: number): void }): VNode {
  const { name, target } = useDocument();
  return (
    <Await answer={useAnswer(ViewerAnnotationsDocument, target)} task={`read the annotations of ${name}`}>
      {({ document }) =>
        document?.annotations?.length ? (
          <ul class="list annotations" aria-label="Annotations">
            {document.annotations.map((annotation) => {
              const { kind, author, place, quote, text, replies } = annotation;
              const content = (
                <>
                  <small>{joinFacts(kindName(kind), author, placeName(place))}</small>
                  {quote && <q>{quote}</q>}
                  <span>{text}</span>
                  {replies.map((reply) => (
                    <span key={reply} class="reply">
                      <small>{reply.author}</small> {reply.text}
                    </span>
                  ))}
                </>
              );
              return (
                <li key={annotation}>
                  {goTo ? (
                    <button type="button" onClick={() => goTo(place.pageNumber ?? 1)}>
                      {content}
                    </button>
                  ) : (
                    <div>{content}</div>
                  )}
                </li>
              );
            })}
          </ul>
        ) : (
          <Note>This document has no annotations.</Note>
        )
      }
    </Await>
  );
}
