import { type DocumentScreen, openScreen } from "./document-screen.ts";
import { currentRoute, linkTo, markCurrent } from "./route.ts";
import { servedFiles } from "./served-files.ts";
import { h } from "./ui/h.ts";
import { loading, note } from "./ui/status.ts";
import { uploads } from "./uploads.ts";
import type { Target } from "./views/view.ts";

const main = h("main", { tabIndex: -1 });
const brand = h(
  "header",
  {},
  h("img", { src: "viewer/icon.svg", alt: "" }),
  h("strong", {}, "Quire"),
  h("a", { href: "graphql" }, "GraphiQL"),
);
const library = h("nav", { className: "library", ariaLabel: "Files" }, brand, uploads(), servedFiles());

let shown: { link: string; requests: AbortController; screen?: DocumentScreen } | undefined;

function followRoute(): void {
  const { source, view } = currentRoute();
  const link = linkTo({ source });
  if (shown?.link === link) {
    shown.screen?.show(view);
    return;
  }
  shown?.requests.abort();
  const opening: typeof shown = { link, requests: new AbortController() };
  shown = opening;
  markCurrent(library, link);
  main.replaceChildren(source ? loading(() => open({ source }, opening)) : welcome());
  // Spares a keyboard user the rest of the file list.
  if (source) main.focus();
}

async function open(target: Target, opening: NonNullable<typeof shown>): Promise<Node> {
  opening.screen = await openScreen(target, opening.requests.signal);
  opening.screen.show(currentRoute().view);
  return opening.screen.element;
}

function welcome(): HTMLElement {
  const hint = note("Pick one from the served folder, or drop one anywhere. Each view shows the query behind it.");
  return h("div", { className: "welcome" }, h("h1", {}, "Open a document"), hint);
}

document.body.append(library, main);
addEventListener("hashchange", followRoute);
followRoute();
