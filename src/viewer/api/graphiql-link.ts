import { Kind, parse, parseValue, print, visit } from "graphql";

/** These stay variables, because the text ends up in a URL. */
const PRIVATE_VARIABLES = ["password", "values"];

/** The operation with its variables' values written in, so that it runs as it stands. */
export function printWithValues(operation: string, variables: object): string {
  const values = new Map(Object.entries(variables));
  const isPrivate = (name: string): boolean => PRIVATE_VARIABLES.includes(name) && values.has(name);
  return print(
    visit(parse(operation), {
      VariableDefinition: ({ variable }) => (isPrivate(variable.name.value) ? undefined : null),
      Argument({ value, ...argument }) {
        if (value.kind !== Kind.VARIABLE || isPrivate(value.name.value)) return undefined;
        const given = values.get(value.name.value);
        return given === undefined ? null : { ...argument, value: parseValue(literalOf(given)) };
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
