import { type Signal, signal } from "@preact/signals";
import { stored } from "./stored.ts";

/** Where panels lie over the content instead of beside it. layout.css has the same width. */
export const narrowWindow: MediaQueryList = matchMedia("(width < 900px)");

export const showsLibrary: Signal<boolean> = signal(!narrowWindow.matches || location.hash.length <= 1);
export const showsQueries: Signal<boolean> = stored("queries", false);

narrowWindow.addEventListener("change", () => {
  showsLibrary.value = !narrowWindow.matches;
});

/** For when something was chosen in the library, which would hide it in a narrow window. */
export function uncoverContent(): void {
  if (narrowWindow.matches) showsLibrary.value = false;
}
