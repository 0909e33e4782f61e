import { h } from "./h.ts";

/** Resolves to undefined when the user cancels. */
export function askSecret(label: string, reason: string): Promise<string | undefined> {
  const input = h("input", { type: "password", required: true, autocomplete: "off" });
  const dialog: HTMLDialogElement = h(
    "dialog",
    { ariaLabel: label },
    h(
      "form",
      { method: "dialog", className: "stack" },
      h("p", {}, reason),
      h("label", { className: "field" }, label, input),
      h(
        "div",
        { className: "row" },
        h("button", { className: "primary", value: "given" }, "Continue"),
        h("button", { type: "button", onclick: () => dialog.close() }, "Cancel"),
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue ? input.value : undefined);
    };
  });
}
