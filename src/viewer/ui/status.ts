import { h } from "./h.ts";

export function note(text: string): HTMLElement {
  return h("p", { className: "note", role: "status" }, text);
}

export function failure(error: unknown): HTMLElement {
  return h("p", { className: "failure", role: "alert" }, error instanceof Error ? error.message : String(error));
}

/** A box that says it is loading, then holds the result, or the error and a way to try again. */
export function loading(load: () => Promise<Node>): HTMLElement {
  const box = h("div", { className: "loadable" });
  const run = async (): Promise<void> => {
    box.ariaBusy = "true";
    box.replaceChildren(note("Loading…"));
    try {
      box.replaceChildren(await load());
    } catch (error) {
      box.replaceChildren(
        h("div", { className: "failed" }, failure(error), h("button", { type: "button", onclick: run }, "Try again")),
      );
    }
    box.ariaBusy = "false";
  };
  void run();
  return box;
}

/** Shows in `outlet` that an action is running, then what it says of itself or why it failed. */
export async function report(outlet: HTMLElement, action: () => Promise<string>): Promise<void> {
  outlet.replaceChildren(note("Working…"));
  outlet.replaceChildren(await action().then(note, failure));
}

export function copyButton(label: string, text: string): HTMLElement {
  const outlet = h("div");
  const copy = async (): Promise<string> => {
    if (!navigator.clipboard) throw new Error("The browser allows copying only over HTTPS or on localhost.");
    await navigator.clipboard.writeText(text);
    return "Copied.";
  };
  return h(
    "div",
    { className: "row" },
    outlet,
    h("button", { type: "button", onclick: () => report(outlet, copy) }, label),
  );
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString()} ${noun}${amount === 1 ? "" : "s"}`;
}
