import { type ComponentChildren, render } from "preact";

type Close<Result> = (result?: Result) => void;

/** Resolves to undefined when the user cancels, or when `signal` says that what the dialog is about has gone. */
export function showDialog<Result>(
  label: string,
  content: (close: Close<Result>) => ComponentChildren,
  signal?: AbortSignal,
): Promise<Result | undefined> {
  if (signal?.aborted) return Promise.resolve(undefined);
  const dialog = document.body.appendChild(document.createElement("dialog"));
  return new Promise((resolve) => {
    const close: Close<Result> = (result) => {
      dialog.close();
      render(null, dialog);
      dialog.remove();
      resolve(result);
    };
    dialog.className = "prompt";
    dialog.ariaLabel = label;
    dialog.onclose = () => close();
    signal?.addEventListener("abort", () => close());
    render(content(close), dialog);
    dialog.showModal();
  });
}

export function askSecret(label: string, reason: string, signal?: AbortSignal): Promise<string | undefined> {
  return showDialog<string>(
    label,
    (close) => (
      <form
        onSubmit={(event) => {
          event.preventDefault();
          close(String(new FormData(event.currentTarget).get("secret")));
        }}
      >
        <p>{reason}</p>
        <label>
          {label}
          <input name="secret" type="password" autocomplete="off" required />
        </label>
        <footer>
          <button type="submit" class="primary">
            Continue
          </button>
          <button type="button" onClick={() => close()}>
            Cancel
          </button>
        </footer>
      </form>
    ),
    signal,
  );
}

export function askToConfirm(question: string, action: string): Promise<boolean | undefined> {
  return showDialog<boolean>(action, (close) => (
    <form>
      <p>{question}</p>
      <footer>
        <button type="button" onClick={() => close()}>
          Cancel
        </button>
        {/* The second click of a double-click may land here, and is no answer. */}
        <button type="button" class="primary" onClick={({ detail }) => detail <= 1 && close(true)}>
          {action}
        </button>
      </footer>
    </form>
  ));
}
