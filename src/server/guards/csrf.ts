import { QuireError } from "../../model/problem.ts";
import type { Route } from "../route.ts";

/** No browser sends one of these to a foreign origin without asking it first. */
const PREFLIGHTED_HEADERS = ["x-graphql-yoga-csrf", "apollo-require-preflight"];
const PREFLIGHTED_TYPE = /^\s*application\/(json|graphql)/i;

/** Refuses what a foreign page could send unasked: a GET, a form or plain text. */
export const csrfGuard: Route = ({ request: { headers }, path }) => {
  if (!path.includes("/graphql") || PREFLIGHTED_TYPE.test(headers.get("content-type") ?? "")) return undefined;
  if (PREFLIGHTED_HEADERS.some((name) => headers.has(name))) return undefined;
  throw new QuireError(
    "FORBIDDEN",
    `Against cross-site requests, a GET or an upload needs the header \`${PREFLIGHTED_HEADERS[0]}: 1\`.`,
  );
};
