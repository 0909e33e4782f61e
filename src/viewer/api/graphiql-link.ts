import { parse, parseConstValue, print, visit } from "graphql";

/** The operation with the given values as its variables' defaults, so that it runs as it stands. */
export function printWithValues(operation: string, variables: object): string {
  const values = new Map(Object.entries(variables));
  return print(
    visit(parse(operation), {
      VariableDefinition(node) {
        const value = values.get(node.variable.name.value);
        return value === undefined ? undefined : { ...node, defaultValue: parseConstValue(literalOf(value)) };
      },
    }),
  );
}

export function graphiqlLink(query: string): string {
  return `graphql?query=${encodeURIComponent(query)}`;
}

function literalOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literalOf).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  return `{${Object.entries(value)
    .map(([key, entry]) => `${key}: ${literalOf(entry)}`)
    .join(", ")}}`;
}
