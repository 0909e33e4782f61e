import type { Signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";

export function Toggle({
  state,
  label,
  children,
}: {
  state: Signal<boolean>;
  label?: string;
  children: ComponentChildren;
}): VNode {
  const flip = (): void => {
    state.value = !state.value;
  };
  return (
    <button type="button" aria-pressed={state.value} aria-label={label} title={label} onClick={flip}>
      {children}
    </button>
  );
}
