import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ViewerSummaryDocument } from "../../../schema/generated/viewer.ts";
import { useAnswer } from "../api/answers.ts";
import { Screen } from "../screen.tsx";
import { linkTo, route, type Source } from "../state/route.ts";
import { askSecret } from "../ui/dialogs.tsx";
import { useCurrentInSight, useLifetime } from "../ui/hooks.ts";
import { Failure, Note } from "../ui/status.tsx";
import { count, fileSize, joinFacts } from "../ui/words.ts";
import { DocumentContext, type OpenDocument, passwords } from "./open-document.ts";
import { viewsOf } from "./views.ts";

/** Opens a document, asking for its password until it is right. */
export function DocumentScreen({ source }: { source: Source }): VNode {
  const [password, setPassword] = useState(passwords.get(linkTo(source)));
  const target = useMemo(() => ({ source, password }), [password]);
  const answer = useAnswer(ViewerSummaryDocument, target);
  const { data, error, fetching, retry } = answer;
  const summary = data?.document;
  const problem = summary?.problem;
  const name = summary?.name ?? ("path" in source ? source.path : "this document");
  const opened = useMemo(() => summary && { ...summary, name, target, answer }, [summary]);

  const lifetime = useLifetime();
  useEffect(() => {
    if (fetching || (problem?.code !== "PASSWORD_REQUIRED" && problem?.code !== "WRONG_PASSWORD")) return;
    void askSecret("Password", `${name}: ${problem.message}`, lifetime).then((given) => {
      if (!given) return;
      passwords.set(linkTo(source), given);
      if (given === password) retry();
      else setPassword(given);
    });
  }, [problem, fetching]);

  if (opened && !problem) return <Views document={opened} />;
  return (
    <Screen title={name}>
      {fetching ? (
        <Note>Opening…</Note>
      ) : (
        <Failure task={`open ${name}`} error={problem?.message ?? error} retry={retry} />
      )}
    </Screen>
  );
}

function Views({ document }: { document: OpenDocument }): VNode {
  const { name, mediaType, size, pageCount, container } = document;
  const views = viewsOf(document);
  const shown = views.find((view) => view.name === route.value.view) ?? views[0];
  const tabs = (
    <nav ref={useCurrentInSight<HTMLElement>(shown)} class="tabs" aria-label="Views">
      {views.map((view) => (
        <a key={view.name} href={linkTo({ ...route.value, view: view.name })} aria-current={view === shown}>
          {view.name}
        </a>
      ))}
    </nav>
  );
  const facts = (
    <>
      {container && (
        <>
          In <a href={linkTo({ id: container.id })}>{container.name}</a> ·{" "}
        </>
      )}
      {joinFacts(pageCount && count(pageCount, "page"), fileSize(size), mediaType)}
    </>
  );
  // The same element again, so that a change of page does not draw the whole view anew.
  const content = useMemo(() => <shown.View />, [shown]);
  return (
    <Screen title={name} facts={facts} tabs={tabs}>
      <DocumentContext.Provider value={document}>{content}</DocumentContext.Provider>
    </Screen>
  );
}
