/** What is on screen, kept in the URL's fragment so that links, reloading and the back button work. */
export interface Route {
  source?: { path: string } | { id: string };
  view?: string;
}

export function currentRoute(): Route {
  const { path, id, view } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return { source: path ? { path } : id ? { id } : undefined, view };
}

export function linkTo({ source, view }: Route): string {
  return `#${new URLSearchParams({ ...source, ...(view && { view }) })}`;
}

/** Marks the one link under `root` that has the given target. */
export function markCurrent(root: HTMLElement, target: string): void {
  for (const link of root.querySelectorAll("a")) link.ariaCurrent = link.hash === target ? "page" : null;
}
