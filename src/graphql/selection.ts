import { collectSubFields } from "@graphql-tools/utils";
import { type FieldNode, type GraphQLObjectType, type GraphQLResolveInfo, getNamedType, versionInfo } from "graphql";

export interface SelectedField {
  alias: string;
  /** A field of the type, or `__typename`. */
  name: string;
}

type Variables = Parameters<typeof collectSubFields>[2];

/** The executor keeps one list of nodes for each field of a request, however many objects have the field. */
const selections = new WeakMap<readonly FieldNode[], SelectedField[]>();

/** What a query selects of a field's value, with fragments spread, deferred ones too. */
export function selectedFields(info: GraphQLResolveInfo): SelectedField[] {
  const { schema, fragments, variableValues, returnType, fieldNodes } = info;
  const known = selections.get(fieldNodes);
  if (known) return known;
  const variables = (versionInfo.major >= 17 ? variableValues : { coerced: variableValues }) as unknown as Variables;
  const type = getNamedType(returnType) as GraphQLObjectType;
  const now = collectSubFields(schema, fragments, variables, type, fieldNodes as FieldNode[]);
  const selected = [now, ...now.patches].flatMap(({ fields }) =>
    Array.from(fields, ([alias, [node]]) => ({ alias, name: node.name.value })),
  );
  selections.set(fieldNodes, selected);
  return selected;
}
