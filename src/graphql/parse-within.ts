import { type DocumentNode, GraphQLError, Kind, parse, type SelectionSetNode, type Source } from "graphql";
import { enforceLimit, type Limits, limitExceeded } from "../model/limits.ts";
import { QuireError } from "../model/problem.ts";

interface Size {
  depth: number;
  fields: number;
  aliases: number;
}

const EMPTY: Size = { depth: 0, fields: 0, aliases: 0 };

/** Checked while parsing, because validation itself takes time that grows with the square of the fields. */
export function parseWithin(source: string | Source, limits: Limits): DocumentNode {
  try {
    const document = parse(source, { maxTokens: limits.maxQueryTokens });
    for (const { depth, fields, aliases } of measure(document)) {
      enforceLimit(limits, "maxQueryAliases", aliases, "The number of aliases");
      enforceLimit(limits, "maxQueryDepth", depth, "The query's depth");
      enforceLimit(limits, "maxQueryFields", fields, "The number of fields");
    }
    return document;
  } catch (error) {
    const problem = asLimitProblem(error, limits);
    if (!problem) throw error;
    throw new GraphQLError(problem.message, { extensions: { code: problem.code, http: { spec: true, status: 400 } } });
  }
}

function asLimitProblem(error: unknown, limits: Limits): QuireError | undefined {
  if (error instanceof QuireError) return error;
  if (error instanceof RangeError) return limitExceeded(limits, "maxQueryDepth", "The query's depth");
  const hasTooManyTokens = error instanceof GraphQLError && error.message.endsWith("tokens. Parsing aborted.");
  return hasTooManyTokens ? limitExceeded(limits, "maxQueryTokens", "The query's length") : undefined;
}

/** The size of each definition with its fragments spread, in time that is linear in the text. */
function measure({ definitions }: DocumentNode): Size[] {
  const fragments = new Map<string, SelectionSetNode>();
  for (const node of definitions) {
    if (node.kind === Kind.FRAGMENT_DEFINITION) fragments.set(node.name.value, node.selectionSet);
  }
  const known = new Map<SelectionSetNode, Size>();

  function sizeOf(set: SelectionSetNode | undefined): Size {
    const size = set ? known.get(set) : EMPTY;
    if (size || !set) return size ?? EMPTY;
    // A cycle of fragments ends here, and validation then names it.
    const total = { ...EMPTY };
    known.set(set, EMPTY);
    for (const node of set.selections) {
      const inner = sizeOf(node.kind === Kind.FRAGMENT_SPREAD ? fragments.get(node.name.value) : node.selectionSet);
      const own = Number(node.kind === Kind.FIELD);
      total.depth = Math.max(total.depth, inner.depth + own);
      total.fields += inner.fields + own;
      total.aliases += inner.aliases + Number(node.kind === Kind.FIELD && node.alias !== undefined);
    }
    known.set(set, total);
    return total;
  }

  return definitions.map((node) => sizeOf("selectionSet" in node ? node.selectionSet : undefined));
}
