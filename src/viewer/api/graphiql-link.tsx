import { type DocumentNode, Kind, parseValue, print, visit } from "graphql";
import type { VNode } from "preact";

/** These stay variables, because the text ends up in a URL. */
const PRIVATE_VARIABLES = ["password", "values", "annotations"];

/**
 * The operation with its variables' values written in, so that it runs as it stands. A private variable loses its
 * default, so that a mutation does not run until it is given.
 */
export function printWithValues(operation: DocumentNode, variables: object): string {
  const values = new Map(Object.entries(variables).filter(([, value]) => value !== undefined));
  const isPrivate = (name: string): boolean => PRIVATE_VARIABLES.includes(name) && values.has(name);
  return print(
    visit(operation, {
      VariableDefinition: {
        leave: (node) => (isPrivate(node.variable.name.value) ? { ...node, defaultValue: undefined } : null),
      },
      Argument({ value, ...argument }) {
        if (value.kind !== Kind.VARIABLE || isPrivate(value.name.value)) return undefined;
        const given = values.get(value.name.value);
        return given === undefined ? null : { ...argument, value: parseValue(literalOf(given)) };
      },
    }),
  );
}

export function GraphiqlLink({ query, children }: { query?: string; children: string }): VNode {
  return (
    // biome-ignore lint/security/noBlankTarget: it is our own page, and with an opener it starts with this tab's token
    <a href={query ? `graphql?query=${encodeURIComponent(query)}` : "graphql"} target="_blank" rel="opener">
      {children}
    </a>
  );
}

function literalOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literalOf).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  return `{${Object.entries(value)
    .map(([key, entry]) => `${key}: ${literalOf(entry)}`)
    .join(", ")}}`;
}
