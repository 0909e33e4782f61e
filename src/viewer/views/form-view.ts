import {
  DeleteDocument,
  type FormValueInput,
  ViewerFillDocument,
  ViewerFormDocument,
} from "../../../schema/generated/client.ts";
import { relativeUrl, request } from "../api/request.ts";
import { h } from "../ui/h.ts";
import { note, report } from "../ui/status.ts";
import { formControl } from "./form-control.ts";
import type { ViewContext } from "./view.ts";

export async function formView(context: ViewContext): Promise<Node> {
  const all = (await context.run(ViewerFormDocument, {})).document?.formFields ?? [];
  const fields = all.filter(({ type }) => type !== "BUTTON" && type !== "SIGNATURE");
  if (fields.length === 0) return note("This document has no fields to fill.");

  const changes = new Map<string, FormValueInput>();
  const flatten = h("input", { type: "checkbox" });
  const outlet = h("div");
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    void report(outlet, () => fillAndDownload(context, [...changes.values()], flatten.checked));
  };
  return h(
    "form",
    { className: "card stack", onsubmit },
    fields.map((field) => formControl(field, (value) => changes.set(field.name, { name: field.name, ...value }))),
    h(
      "footer",
      { className: "row" },
      h("button", { className: "primary" }, "Fill and download"),
      h("label", { className: "row" }, flatten, "Flatten, so that it cannot be edited"),
    ),
    outlet,
  );
}

/** `fillForm` stores its copy, so the copy is deleted as soon as the browser has the bytes. */
async function fillAndDownload(
  { run, name }: ViewContext,
  values: FormValueInput[],
  flatten: boolean,
): Promise<string> {
  const { fillForm: copy } = await run(ViewerFillDocument, { values, flatten });
  if (!copy?.id || !copy.downloadUrl) throw new Error("The server gave no filled copy.");
  try {
    const response = await fetch(relativeUrl(copy.downloadUrl));
    if (!response.ok) throw new Error(`The download failed with status ${response.status}.`);
    const href = URL.createObjectURL(await response.blob());
    h("a", { href, download: name.replace(/(\.pdf)?$/i, "-filled.pdf") }).click();
    URL.revokeObjectURL(href);
  } finally {
    await request(DeleteDocument, { id: copy.id });
  }
  return "Downloaded. No copy is left on the server.";
}
