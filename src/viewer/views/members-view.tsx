import type { VNode } from "preact";
import { passwords, useDocument } from "../document/open-document.ts";
import { Scrolling } from "../screen.tsx";
import { linkTo } from "../state/route.ts";
import { Paged } from "../ui/paged.tsx";
import { Failure, Omissions } from "../ui/status.tsx";
import { count, fileSize } from "../ui/words.ts";

const MEMBERS_AT_ONCE = 500;

/** An archive's members, or a mail's or a PDF's attachments. Each opens by its id, as a document of its own. */
export function MembersView(): VNode {
  const { name, children, target, answer } = useDocument();
  const handOnPassword = (id: string): unknown => target.password && passwords.set(linkTo({ id }), target.password);
  return (
    <Scrolling>
      {answer.error && <Failure task={`list the files in ${name}`} error={answer.error} retry={answer.retry} />}
      <Omissions omissions={answer.omissions} />
      <section class="card" hidden={!children}>
        <header>
          <h2>{count(children?.length ?? 0, "file")}</h2>
        </header>
        <Paged items={children ?? []} noun="Files" parts={MEMBERS_AT_ONCE}>
          {(members) => (
            <ul class="list">
              {members.map(({ id, path, size }) => (
                <li key={id}>
                  <a href={linkTo({ id })} onClick={() => handOnPassword(id)}>
                    {path} <small>{fileSize(size)}</small>
                  </a>
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </section>
    </Scrolling>
  );
}
