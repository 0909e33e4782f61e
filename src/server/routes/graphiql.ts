import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { shouldRenderGraphiQL } from "graphql-yoga";
import { once } from "../../model/once.ts";
import { packageFile } from "../../model/package-file.ts";
import type { Route } from "../route.ts";

const OPERATIONS = packageFile("schema/operations");
const HEADERS = { "content-type": "text/html; charset=utf-8", "content-security-policy": "frame-ancestors 'none'" };
const STYLE = '<link rel="stylesheet" href="viewer/graphiql.css">';
const YOGA_START = "YogaGraphiQL.renderYogaGraphiQL(";
/** The page is open to all, so its script asks for the folder's files, with the token, before GraphiQL starts. */
const OWN_START = '((...given) => import("./viewer/graphiql.js").then(({ start }) => start(YogaGraphiQL, ...given)))(';

/** GraphiQL with its scripts inline, so that it needs no network. It is 9 MB, hence loaded on first use. */
export function graphiqlRoute(): Route {
  const page = once(renderPage);
  return ({ request, path, fetchAPI }) => {
    if (path !== "/graphql" || !shouldRenderGraphiQL(request)) return undefined;
    return page().then((html) => new fetchAPI.Response(html, { headers: HEADERS }));
  };
}

async function renderPage(): Promise<string> {
  const { renderGraphiQL } = await import("@graphql-yoga/render-graphiql");
  const files = (await readdir(OPERATIONS)).filter((file) => file.endsWith(".graphql")).sort();
  const queries = await Promise.all(files.map((file) => readFile(join(OPERATIONS, file), "utf8")));
  const defaultTabs = queries.map((query) => ({ query }));
  return renderGraphiQL({ title: "Quire", defaultTabs, shouldPersistHeaders: false })
    .replace("<style>", `${STYLE}<style>`)
    .replace(YOGA_START, OWN_START);
}
