import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { shouldRenderGraphiQL } from "graphql-yoga";
import { once } from "../../model/once.ts";
import { packageFile } from "../../model/package-file.ts";
import type { HttpOptions } from "../options.ts";
import type { Route } from "../route.ts";

const OPERATIONS = packageFile("schema/operations");
const HEADERS = { "content-type": "text/html; charset=utf-8", "content-security-policy": "frame-ancestors 'none'" };
/** With many tabs, GraphiQL's dragging makes a tab jump away when it is pressed, and the click is lost. */
const STEADY_TABS = ".graphiql-tab { transform: none !important }";

/** GraphiQL with its scripts inline, so that it needs no network. It is 9 MB, hence loaded on first use. */
export function graphiqlRoute({ token }: HttpOptions): Route {
  const page = once(() => renderPage(token !== undefined));
  return ({ request, path, fetchAPI }) => {
    if (path !== "/graphql" || !shouldRenderGraphiQL(request)) return undefined;
    return page().then((html) => new fetchAPI.Response(html, { headers: HEADERS }));
  };
}

async function renderPage(needsToken: boolean): Promise<string> {
  const { renderGraphiQL } = await import("@graphql-yoga/render-graphiql");
  const files = (await readdir(OPERATIONS)).filter((file) => file.endsWith(".graphql")).sort();
  const queries = await Promise.all(files.map((file) => readFile(join(OPERATIONS, file), "utf8")));
  const headers = needsToken ? JSON.stringify({ Authorization: "Bearer TOKEN" }, null, 2) : undefined;
  const page = renderGraphiQL({
    title: "Quire",
    defaultTabs: queries.map((query) => ({ query, headers })),
    defaultHeaders: headers,
    defaultEditorToolsVisibility: needsToken ? "headers" : undefined,
    shouldPersistHeaders: false,
  });
  return page.replace("<style>", `<style>${STEADY_TABS}`);
}
