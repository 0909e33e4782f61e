import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Answer, Omission } from "../api/answers.ts";
import { reasonOf } from "../api/errors.ts";
import { count, joinFacts, placeName } from "./words.ts";

const MAX_LISTED_OMISSIONS = 100;

export function Note({ children }: { children: ComponentChildren }): VNode {
  return (
    <p class="note" role="status">
      {children}
    </p>
  );
}

/** `task` completes "Could not …", and names the file. */
export function Failure({ task, error, retry }: { task: string; error: unknown; retry?(): void }): VNode {
  return (
    <div class="failed">
      <p class="failure" role="alert">
        <strong>Could not {task}.</strong> {reasonOf(error)}
      </p>
      {retry && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}

interface AwaitProps<Data> {
  answer: Answer<Data>;
  task: string;
  children(data: Data): ComponentChildren;
}

/** Says that an answer is loading, why it failed and what it went on without, around whatever data it has. */
export function Await<Data>({ answer, task, children }: AwaitProps<Data>): VNode {
  const { data, error, fetching, omissions, retry } = answer;
  const hasFailed = error && !fetching;
  return (
    <>
      {hasFailed && <Failure task={task} error={error} retry={retry} />}
      <Omissions omissions={omissions} />
      {data !== undefined && (!error || Array.isArray(data)) ? children(data) : !hasFailed && <Note>Loading…</Note>}
    </>
  );
}

export function Omissions({ omissions }: { omissions: Omission[] }): VNode | null {
  if (omissions.length === 0) return null;
  return (
    <details class="omissions">
      <summary>This leaves out {count(omissions.length, "part")} that could not be read</summary>
      <ul>
        {omissions.slice(0, MAX_LISTED_OMISSIONS).map((omission) => (
          <li key={omission}>
            <strong>{joinFacts(omission.document, ...omission.members, placeName(omission))}:</strong>{" "}
            {omission.message}
          </li>
        ))}
        {omissions.length > MAX_LISTED_OMISSIONS && <li>And {omissions.length - MAX_LISTED_OMISSIONS} more.</li>}
      </ul>
    </details>
  );
}

export interface Action {
  /** `work` resolves to what should be said of it. */
  run(task: string, work: () => Promise<string>): Promise<void>;
  isBusy: boolean;
  /** That it is running, what it said, or why it failed. */
  status: ComponentChildren;
}

export function useAction(): Action {
  const [{ isBusy, status }, setState] = useState<Omit<Action, "run">>({ isBusy: false, status: null });
  const run: Action["run"] = async (task, work) => {
    setState({ isBusy: true, status: <Note>Working…</Note> });
    const outcome = await work().then(
      (message) => message && <Note>{message}</Note>,
      (error) => <Failure task={task} error={error} />,
    );
    setState({ isBusy: false, status: outcome });
  };
  return { run, isBusy, status };
}
