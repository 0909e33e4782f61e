import { type Held, placeOf } from "../../documents/parts.ts";
import type { SearchHit } from "../../model/parts.ts";
import { QuireError } from "../../model/problem.ts";
import type { Stretch } from "../../write/search/hits.ts";
import { matcherOf, type Query } from "../../write/search/matcher.ts";
import { atLeast } from "../arguments.ts";
import { builder } from "../builder.ts";
import { BoxType } from "./geometry.ts";
import { PlaceType } from "./place.ts";

const CURSOR = /^(\d{1,9}(?:\.\d{1,9})+)(?:\/(.+))?$/s;

export const QUERY_ARGS = builder.args((t) => ({
  query: t.string({
    required: true,
    description: "The text to find, ignoring case, accents, line breaks and line-end hyphens.",
  }),
  regex: t.boolean({
    required: true,
    defaultValue: false,
    description: "Makes `query` a JavaScript regular expression, which ignores only case.",
  }),
}));

export const STRETCH_ARGS = builder.args((t) => ({
  first: t.int({ required: true, defaultValue: 100, description: "The most hits to give." }),
  after: t.string({ description: "The `cursor` of an earlier hit." }),
}));

export const SearchHitType = builder.objectRef<Held<SearchHit>>("SearchHit").implement({
  description: "One place where a search's query stands.",
  fields: (t) => ({
    text: t.exposeString("text", { description: "The match, as the document spells it." }),
    cursor: t.string({
      description: "Give it as `after` for the hits that follow.",
      resolve: cursorOf,
    }),
    context: t.exposeString("context", { description: "The match with the words around it." }),
    pageNumber: t.int({
      nullable: true,
      description: "Null in formats that have no pages.",
      resolve: ({ spot }) => spot.pageNumber,
    }),
    place: t.field({ type: PlaceType, description: "Where it stands.", resolve: placeOf }),
    boxes: t.expose("boxes", { type: [BoxType], description: "One for each line." }),
  }),
});

/** A query that is refused must not pass for a fault of each page or member. */
export function checkedQuery({ query, regex }: Query): Query {
  matcherOf({ query, regex });
  return { query, regex };
}

/** A cursor of the folder's search also has the path of its file. */
export function stretchOf(
  { first, after }: { first: number; after?: string | null },
  isOfFolder: boolean = false,
): Required<Stretch> & { path?: string } {
  atLeast(0, "first", first);
  if (after == null) return { first, after: [] };
  const [, steps, path] = CURSOR.exec(Buffer.from(after, "base64url").toString()) ?? [];
  if (!steps || (path !== undefined) !== isOfFolder)
    throw new QuireError("BAD_INPUT", "`after` is not the `cursor` of one of this field's hits.");
  return { first, after: steps.split(".").map(Number), path };
}

function cursorOf({ position, path }: SearchHit & { path?: string }): string {
  return Buffer.from(position.join(".") + (path === undefined ? "" : `/${path}`)).toString("base64url");
}
