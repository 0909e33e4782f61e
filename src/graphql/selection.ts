import { collectSubFields } from "@graphql-tools/utils";
import { type FieldNode, type GraphQLObjectType, type GraphQLResolveInfo, getNamedType } from "graphql";

export interface SelectedField {
  alias: string;
  /** A field of the type, or `__typename`. */
  name: string;
}

/** What a query selects of a field's value, with fragments spread, deferred ones too. */
export function selectedFields(info: GraphQLResolveInfo): SelectedField[] {
  const { schema, fragments, variableValues, returnType, fieldNodes } = info;
  const type = getNamedType(returnType) as GraphQLObjectType;
  const now = collectSubFields(schema, fragments, variableValues, type, fieldNodes as FieldNode[]);
  return [now, ...now.patches].flatMap(({ fields }) =>
    Array.from(fields, ([alias, [node]]) => ({ alias, name: node.name.value })),
  );
}
