import { ViewerFilesDocument } from "../../schema/generated/client.ts";
import { request } from "./api/request.ts";
import { currentRoute, linkTo, markCurrent } from "./route.ts";
import { h } from "./ui/h.ts";
import { loading, note } from "./ui/status.ts";

/** The served folder's files, a stretch at a time. */
export function servedFiles(): HTMLElement {
  const filter = h("input", { type: "search", placeholder: "Filter by name", ariaLabel: "Filter by name" });
  const list = h(
    "div",
    { className: "files" },
    loading(() => stretchOf("")),
  );
  filter.oninput = () => list.replaceChildren(loading(() => stretchOf(filter.value)));
  return h("section", { className: "served" }, h("h2", {}, "Served folder"), filter, list);
}

async function stretchOf(filter: string, after?: string | null): Promise<Node> {
  const glob = filter ? `**/*${filter.replace(/[*[\]{}!\\]/g, "?")}*` : "**/*";
  const { documents } = await request(ViewerFilesDocument, { glob, after });
  if (!documents?.nodes.length) return note("No files.");
  const { hasNextPage, endCursor } = documents.pageInfo;
  const more = h("button", { type: "button" }, "Show more");
  more.onclick = () => more.replaceWith(loading(() => stretchOf(filter, endCursor)));
  const paths = documents.nodes.flatMap(({ path }) => path ?? []);
  const stretch = h("div", {}, groupByFolder(paths, filter !== ""), hasNextPage && more);
  markCurrent(stretch, linkTo({ source: currentRoute().source }));
  return stretch;
}

/** The top folder's files, then a list for each other folder that opens on demand. */
function groupByFolder(paths: string[], open: boolean): HTMLElement[] {
  const lists = new Map([["", h("ul")]]);
  for (const path of paths) {
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    const list = lists.get(folder) ?? h("ul");
    list.append(h("li", {}, h("a", { href: linkTo({ source: { path } }), title: path }, path.slice(folder.length))));
    lists.set(folder, list);
  }
  return [...lists].map(([folder, list]) => (folder ? h("details", { open }, h("summary", {}, folder), list) : list));
}
