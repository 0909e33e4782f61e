import {
  type DocumentNode,
  getOperationAST,
  Kind,
  type SelectionNode,
  type SelectionSetNode,
  valueFromASTUntyped,
} from "graphql";

interface Scope {
  fragments: Map<string, SelectionSetNode>;
  variables: Record<string, unknown>;
}

export interface OrderedField {
  alias: string;
  /** The JSON before its value. */
  lead: string;
  /** Absent for a scalar. */
  below?: FieldOrder;
}

/** An object's fields in the query's order. The executor gives them in the order in which they were ready. */
export type FieldOrder = OrderedField[];

/** The query's limits bound the size of this. */
export function fieldOrderOf(
  document: DocumentNode,
  operationName?: string | null,
  given?: Scope["variables"] | null,
): FieldOrder {
  const operation = getOperationAST(document, operationName);
  const scope: Scope = { fragments: new Map(), variables: { ...given } };
  for (const node of document.definitions) {
    if (node.kind === Kind.FRAGMENT_DEFINITION) scope.fragments.set(node.name.value, node.selectionSet);
  }
  for (const { variable, defaultValue } of operation?.variableDefinitions ?? []) {
    if (defaultValue) scope.variables[variable.name.value] ??= valueFromASTUntyped(defaultValue);
  }
  return orderOf(operation ? [operation.selectionSet] : [], scope);
}

function orderOf(sets: SelectionSetNode[], scope: Scope): FieldOrder {
  const setsByAlias = new Map<string, SelectionSetNode[]>();
  function collect(set: SelectionSetNode | undefined): void {
    for (const node of set?.selections ?? []) {
      if (isSkipped(node, scope)) continue;
      if (node.kind === Kind.FRAGMENT_SPREAD) collect(scope.fragments.get(node.name.value));
      else if (node.kind === Kind.INLINE_FRAGMENT) collect(node.selectionSet);
      else {
        const { value: alias } = node.alias ?? node.name;
        setsByAlias.set(alias, (setsByAlias.get(alias) ?? []).concat(node.selectionSet ?? []));
      }
    }
  }
  sets.forEach(collect);
  return Array.from(setsByAlias, ([alias, below]) => ({
    alias,
    lead: `"${alias}":`,
    below: below.length > 0 ? orderOf(below, scope) : undefined,
  }));
}

function isSkipped({ directives = [] }: SelectionNode, { variables }: Scope): boolean {
  return directives.some(({ name, arguments: [condition] = [] }) => {
    if (name.value !== "skip" && name.value !== "include") return false;
    return valueFromASTUntyped(condition.value, variables) === (name.value === "skip");
  });
}
