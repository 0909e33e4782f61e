import { collectSubFields } from "@graphql-tools/utils";
import {
  type FieldNode,
  type GraphQLObjectType,
  type GraphQLOutputType,
  type GraphQLResolveInfo,
  getNamedType,
  versionInfo,
} from "graphql";

export interface SelectedField {
  alias: string;
  /** A field of the type, or `__typename`. */
  name: string;
  /** Of a field whose value is an object. */
  fields?: SelectedField[];
}

type Variables = Parameters<typeof collectSubFields>[2];

/** The executor keeps one list of nodes for each field of a request, however many objects have the field. */
const selections = new WeakMap<readonly FieldNode[], SelectedField[]>();

/** What a query selects of a field's value, with fragments spread, deferred ones too. */
export function selectedFields(info: GraphQLResolveInfo): SelectedField[] {
  const selected = selections.get(info.fieldNodes) ?? selectedOf(info.returnType, info.fieldNodes, info);
  selections.set(info.fieldNodes, selected);
  return selected;
}

/** With the fields of its fields. */
export function countFields(fields: SelectedField[] = []): number {
  return fields.reduce((count, field) => count + 1 + countFields(field.fields), 0);
}

function selectedOf(
  wrapped: GraphQLOutputType,
  nodes: readonly FieldNode[],
  info: GraphQLResolveInfo,
): SelectedField[] {
  const { schema, fragments, variableValues } = info;
  const variables = (versionInfo.major >= 17 ? variableValues : { coerced: variableValues }) as unknown as Variables;
  const type = getNamedType(wrapped) as GraphQLObjectType;
  const now = collectSubFields(schema, fragments, variables, type, nodes as FieldNode[]);
  return [now, ...now.patches].flatMap(({ fields }) =>
    Array.from(fields, ([alias, below]) => {
      const name = below[0].name.value;
      if (!below[0].selectionSet) return { alias, name };
      return { alias, name, fields: selectedOf(type.getFields()[name].type, below, info) };
    }),
  );
}
