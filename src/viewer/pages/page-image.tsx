import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ViewerPageImageDocument } from "../../../schema/generated/viewer.ts";
import { useAnswer } from "../api/answers.ts";
import { relativeUrl } from "../api/client.ts";
import { fetchBlob } from "../api/errors.ts";
import { useDocument } from "../document/open-document.ts";
import { Await, Failure } from "../ui/status.tsx";

/** Image widths are rounded up to this, so that resizing the window still finds them cached. */
const WIDTH_STEP = 200;

/** `width` is in CSS pixels. */
export function PageImage({ number, width }: { number: number; width: number }): VNode {
  const { name, target } = useDocument();
  const pixels = Math.ceil((width * devicePixelRatio) / WIDTH_STEP) * WIDTH_STEP;
  const answer = useAnswer(ViewerPageImageDocument, { ...target, number, width: pixels });
  const [failure, setFailure] = useState<unknown>();
  const task = `draw page ${number} of ${name}`;
  const retry = (): void => {
    setFailure(undefined);
    answer.retry();
  };
  if (failure) return <Failure task={task} error={failure} retry={retry} />;
  return (
    <Await answer={answer} task={task}>
      {({ document }) => {
        const url = relativeUrl(document?.page?.render?.url ?? "");
        // An image's error does not say why.
        const explain = (): unknown =>
          fetchBlob(url).then(() => setFailure("Its image did not arrive whole."), setFailure);
        return (
          <img
            src={url}
            alt=""
            draggable={false}
            fetchpriority={width > WIDTH_STEP ? "high" : "low"}
            onError={explain}
          />
        );
      }}
    </Await>
  );
}
