import {
  ViewerProblemDocument,
  ViewerSummaryDocument,
  type ViewerSummaryQuery,
} from "../../schema/generated/client.ts";
import { request } from "./api/request.ts";
import { linkTo, markCurrent } from "./route.ts";
import { askSecret } from "./ui/ask-secret.ts";
import { h } from "./ui/h.ts";
import { QueryPanel } from "./ui/query-panel.ts";
import { count, loading, note } from "./ui/status.ts";
import { articleView } from "./views/article-view.ts";
import { formView } from "./views/form-view.ts";
import { markdownView } from "./views/markdown-view.ts";
import { pagesView } from "./views/pages-view.ts";
import { searchView } from "./views/search-box.ts";
import { tablesView } from "./views/tables-view.ts";
import type { Target, View, ViewContext } from "./views/view.ts";

type Summary = NonNullable<ViewerSummaryQuery["document"]>;

const VIEWS: { name: string; view: View; suits(summary: Summary): boolean }[] = [
  { name: "Pages", view: pagesView, suits: ({ pageCount }) => pageCount !== null },
  { name: "Article", view: articleView, suits: ({ mediaType }) => Boolean(mediaType?.includes("html")) },
  { name: "Markdown", view: markdownView, suits: () => true },
  { name: "Tables", view: tablesView, suits: () => true },
  { name: "Form", view: formView, suits: ({ mediaType }) => mediaType === "application/pdf" },
  { name: "Search", view: searchView, suits: ({ pageCount }) => pageCount === null },
];

/** An open document: its title, its tabs, and the view that one of them shows. */
export class DocumentScreen {
  readonly element: HTMLElement;
  readonly #target: Target;
  readonly #summary: Summary;
  readonly #tabs: HTMLElement;
  /** A view keeps its state, such as a half-filled form, while another is shown. */
  readonly #opened = new Map<View, HTMLElement>();
  readonly #signal: AbortSignal;

  constructor(target: Target, summary: Summary, signal: AbortSignal) {
    this.#target = target;
    this.#summary = summary;
    this.#signal = signal;
    const links = this.#views.map(({ name }) => h("a", { href: linkTo({ source: target.source, view: name }) }, name));
    this.#tabs = h("nav", { className: "tabs", ariaLabel: "Views" }, links);
    const title = h("div", { className: "title" }, h("h1", {}, summary.name), note(describe(summary)));
    this.element = h("div", { className: "screen" }, h("header", {}, title, this.#tabs));
  }

  get #views(): typeof VIEWS {
    return VIEWS.filter(({ suits }) => suits(this.#summary));
  }

  show(wanted: string | undefined): void {
    const { name, view } = this.#views.find((each) => each.name === wanted) ?? this.#views[0];
    markCurrent(this.#tabs, linkTo({ source: this.#target.source, view: name }));
    if (!this.#opened.has(view)) this.#opened.set(view, this.element.appendChild(this.#start(view)));
    for (const [each, workspace] of this.#opened) workspace.hidden = each !== view;
  }

  #start(view: View): HTMLElement {
    const panel = new QueryPanel();
    const run: ViewContext["run"] = (operation, ownVariables, ownSignal) => {
      const variables = { ...this.#target, ...ownVariables };
      panel.show(String(operation), variables);
      // A mutation runs to its end, so that the view can delete what it stored.
      const isQuery = /^\s*query/.test(String(operation));
      const signal = AbortSignal.any([this.#signal, ownSignal ?? this.#signal]);
      return request(operation, variables as never, isQuery ? signal : undefined);
    };
    const content = loading(() => view({ run, name: this.#summary.name ?? "form" }));
    return h("div", { className: "workspace" }, h("div", { className: "view" }, content), panel.element);
  }
}

/** Asks for the password until the document opens. Aborting `signal` cancels every query of the screen. */
export async function openScreen(target: Target, signal: AbortSignal): Promise<DocumentScreen> {
  const problem = (await request(ViewerProblemDocument, target, signal)).document?.problem;
  if (problem) {
    const isLocked = problem.code === "PASSWORD_REQUIRED" || problem.code === "WRONG_PASSWORD";
    const password = isLocked && (await askSecret("Password", problem.message));
    if (password) return openScreen({ ...target, password }, signal);
    throw new Error(problem.message);
  }
  const { document: summary } = await request(ViewerSummaryDocument, target, signal);
  if (!summary) throw new Error("The document is gone.");
  return new DocumentScreen(target, summary, signal);
}

function describe({ id, mediaType, size, pageCount }: Summary): string {
  const kilobytes = `${Math.ceil(size / 1000).toLocaleString()} kB`;
  const facts = [mediaType, kilobytes, pageCount && count(pageCount, "page"), id && "stored on the server"];
  return facts.filter(Boolean).join(" · ");
}
