import type { VNode } from "preact";
import { useAction } from "./status.tsx";

/** Takes a promise, because a browser allows copying only if it starts with the user's click or key. */
export async function copyText(text: Promise<string>): Promise<string> {
  if (!navigator.clipboard) throw new Error("The browser allows copying only over HTTPS or on localhost.");
  const blob = text.then((value) => new Blob([value], { type: "text/plain" }));
  await Promise.all([blob, navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })])]);
  return "Copied.";
}

export function CopyButton({ label, text }: { label: string; text: string }): VNode {
  const { run, status } = useAction();
  return (
    <div class="row">
      {status}
      <button type="button" onClick={() => run("copy", () => copyText(Promise.resolve(text)))}>
        {label}
      </button>
    </div>
  );
}
