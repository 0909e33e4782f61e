import { operationName } from "./fit-examples.ts";

/** As GraphiQL keeps one in localStorage. */
interface Tab {
  id: string;
  title: string;
  query: string | null;
  variables: string | null;
  headers: null;
  operationName: string | null;
  response: null;
}

const TABS_KEY = "graphiql:tabState";
const EXAMPLES_KEY = "quire-examples";

/**
 * GraphiQL would bring back the examples of whichever folder was last served at this address. This renews them, keeps
 * the tabs that the user wrote, and gives a link's query a tab of its own. Returns the tab to show.
 */
export function restoreTabs(examples: string[], samples: string[]): Tab {
  const saved: { tabs?: Tab[]; activeTabIndex?: number } = JSON.parse(localStorage.getItem(TABS_KEY) ?? "{}");
  const earlier: (string | null)[] = JSON.parse(localStorage.getItem(EXAMPLES_KEY) ?? "[]");
  const isOwn = (query: string | null): boolean => ![...earlier, ...samples, ...examples].includes(query);
  const keptOrNew = (query: string): Tab => saved.tabs?.find((tab) => tab.query === query) ?? newTab(query);
  const tabs = [...examples.map(keptOrNew), ...(saved.tabs ?? []).filter(({ query }) => query && isOwn(query))];

  const url = new URL(location.href);
  const wanted = url.searchParams.get("query") ?? saved.tabs?.[saved.activeTabIndex ?? 0]?.query;
  if (wanted && isOwn(wanted) && !tabs.some(({ query }) => query === wanted)) tabs.push(newTab(wanted));
  const shown = tabs.find(({ query }) => query === wanted) ?? tabs[0];

  history.replaceState(null, "", url.pathname);
  localStorage.setItem(TABS_KEY, JSON.stringify({ tabs, activeTabIndex: tabs.indexOf(shown) }));
  localStorage.setItem(EXAMPLES_KEY, JSON.stringify(examples));
  return shown;
}

function newTab(query: string): Tab {
  const name = operationName(query) ?? null;
  const id = String(Math.random());
  return {
    id,
    title: name ?? "<untitled>",
    query,
    variables: null,
    headers: null,
    operationName: name,
    response: null,
  };
}
