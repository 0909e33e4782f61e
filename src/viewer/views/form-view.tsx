import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ViewerFillDocument, ViewerFormDocument } from "../../../schema/generated/viewer.ts";
import { useAnswer } from "../api/answers.ts";
import { codeOf, reasonOf } from "../api/errors.ts";
import { downloadCopy } from "../document/download-copy.ts";
import { useDocument } from "../document/open-document.ts";
import { Scrolling } from "../screen.tsx";
import { stored } from "../state/stored.ts";
import { useLifetime } from "../ui/hooks.ts";
import { Await, Note, useAction } from "../ui/status.tsx";
import { type Change, FormControl, type FormField, labelOf } from "./form-control.tsx";

/** What the user has entered, by the field's key. */
type Draft = Record<string, Change>;

/** What is typed in a password field is kept in memory only. */
const secrets = signal<Draft>({});

export function FormView(): VNode {
  const { name, target } = useDocument();
  return (
    <Scrolling>
      <Await answer={useAnswer(ViewerFormDocument, target)} task={`read the form of ${name}`}>
        {({ document }) => {
          const fields = document?.formFields?.filter(
            ({ type, hidden }) => !hidden && type !== "BUTTON" && type !== "SIGNATURE",
          );
          return fields?.length ? <Form fields={fields} /> : <Note>This document has no fields to fill.</Note>;
        }}
      </Await>
    </Scrolling>
  );
}

function Form({ fields }: { fields: FormField[] }): VNode {
  const document = useDocument();
  const lifetime = useLifetime();
  const { run, isBusy, status } = useAction();
  const [flatten, setFlatten] = useState(false);
  const [refusal, setRefusal] = useState<{ field: FormField; message: string }>();

  const entered = stored<Draft>(`form:${document.id}`, {});
  const draftOf = (field: FormField): Signal<Draft> => (field.password ? secrets : entered);
  const keyOf = (field: FormField): string => `${document.id} ${field.name}`;
  const changeOf = (field: FormField): Change | undefined => draftOf(field).value[keyOf(field)];
  const change = (field: FormField, value: Change): void => {
    draftOf(field).value = { ...draftOf(field).value, [keyOf(field)]: value };
    if (refusal?.field === field) setRefusal(undefined);
  };

  const fill = async (): Promise<string> => {
    setRefusal(undefined);
    const values = fields.filter(changeOf).map((field) => ({ name: field.name, ...changeOf(field) }));
    const variables = { ...document.target, values, flatten };
    try {
      return await downloadCopy(document, { mutation: ViewerFillDocument, variables, suffix: "filled" }, lifetime);
    } catch (error) {
      // The server names the field that it refuses, in quotes.
      const field = codeOf(error) === "BAD_INPUT" && fields.find(({ name }) => reasonOf(error).includes(`"${name}"`));
      if (!field) throw error;
      setRefusal({ field, message: reasonOf(error).replace(`"${field.name}"`, () => `"${labelOf(field)}"`) });
      return "Nothing was downloaded. Mend the marked field.";
    }
  };

  // Not a <form>, so that Enter in a field downloads nothing.
  return (
    <section class="card stack form">
      {fields.map((field) => (
        <FormControl
          key={field.name}
          field={field}
          change={changeOf(field)}
          error={refusal?.field === field ? refusal.message : undefined}
          onChange={(value) => change(field, value)}
        />
      ))}
      <footer class="row">
        <button type="button" class="primary" disabled={isBusy} onClick={() => run(`fill ${document.name}`, fill)}>
          Fill and download
        </button>
        <label class="row">
          <input type="checkbox" checked={flatten} onChange={() => setFlatten(!flatten)} />
          Flatten, so that it cannot be edited
        </label>
        {status}
      </footer>
    </section>
  );
}
