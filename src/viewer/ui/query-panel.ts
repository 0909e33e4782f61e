import { graphiqlLink, printWithValues } from "../api/graphiql-link.ts";
import { h } from "./h.ts";

/** Shows the latest run of each operation that a view makes. */
export class QueryPanel {
  readonly element = h("aside", { className: "queries", ariaLabel: "Queries" }, h("h2", {}, "What this view asks"));
  readonly #sections = new Map<string, HTMLElement>();

  show(operation: string, variables: object): void {
    const query = printWithValues(operation, variables);
    const section = this.#sections.get(operation) ?? this.element.appendChild(h("section"));
    this.#sections.set(operation, section);
    section.replaceChildren(
      h("pre", { tabIndex: 0 }, query),
      h("a", { href: graphiqlLink(query), target: "_blank" }, "Open in GraphiQL"),
    );
  }
}
