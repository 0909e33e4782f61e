import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";

export type Source = { path: string } | { id: string };

/** What is on screen, kept in the URL's fragment so that links, reloading and the back button work. */
interface Route {
  path?: string;
  id?: string;
  view?: string;
  page?: number;
  /** In percent. Pages fit the window without it. */
  zoom?: number;
  /** The search in the open document, and which of its hits is current, from 1. */
  search?: string;
  hit?: number;
  /** The search in the whole folder. */
  find?: string;
}

export const route: Signal<Route> = signal(readRoute());
addEventListener("hashchange", () => {
  route.value = readRoute();
});

/** The link of the open document alone. It stays the same while the reader moves about in it. */
export const documentLink: ReadonlySignal<string> = computed(() => linkTo(sourceOf(route.value) ?? {}));

export function sourceOf({ path, id }: Route): Source | undefined {
  return path ? { path } : id ? { id } : undefined;
}

export function linkTo(target: Route): string {
  const given = Object.entries(target).filter(([, value]) => value);
  return `#${new URLSearchParams(given)}`;
}

/** Changes the place without adding to the history. */
export function updateRoute(change: Route): void {
  route.value = { ...route.peek(), ...change };
  history.replaceState(null, "", linkTo(route.peek()));
}

function readRoute(): Route {
  const { path, id, view, page, zoom, search, hit, find } = Object.fromEntries(
    new URLSearchParams(location.hash.slice(1)),
  );
  return { path, id, view, search, find, page: positive(page), zoom: positive(zoom), hit: positive(hit) };
}

function positive(text: string | undefined): number | undefined {
  return /^[1-9]\d{0,8}$/.test(text ?? "") ? Number(text) : undefined;
}
