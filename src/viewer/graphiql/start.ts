import { fetchWithToken } from "../api/token.ts";
import { fitExamples } from "./fit-examples.ts";
import { restoreTabs } from "./restore-tabs.ts";

interface Yoga {
  renderYogaGraphiQL(root: Element, options: object): void;
}

/** Called by GraphiQL's page in place of its own start. */
export async function start(yoga: Yoga, root: Element, options: { defaultTabs: { query: string }[] }): Promise<void> {
  // GraphiQL sends everything by the global fetch, so one token serves every tab and the docs explorer.
  globalThis.fetch = fetchWithToken;
  root.textContent = "Looking for files to try…";
  const samples = options.defaultTabs.map(({ query }) => query);
  const { query, variables } = restoreTabs(await fitExamples(samples), samples);
  yoga.renderYogaGraphiQL(root, { ...options, query, variables: variables ?? "" });
}
