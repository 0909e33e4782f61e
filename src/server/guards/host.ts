import { isIP } from "node:net";
import { QuireError } from "../../model/problem.ts";
import type { HttpOptions } from "../options.ts";
import type { Route } from "../route.ts";

/** Stops DNS rebinding, in which a foreign page reaches this server under that page's own host name. */
export function hostGuard({ publicUrl, serverNames = [] }: HttpOptions): Route {
  const publicNames = publicUrl ? [new URL(publicUrl).hostname] : [];
  const names = new Set(["localhost", ...publicNames, ...serverNames.map((name) => name.toLowerCase())]);
  return ({ request, url }) => {
    const name = (request.headers.get("host") ?? url.host).replace(/:\d+$/, "").toLowerCase();
    if (names.has("*") || names.has(name) || isIP(name.replace(/^\[|\]$/g, ""))) return undefined;
    throw new QuireError("FORBIDDEN", "This server does not answer to that Host. Add it with --server-name.");
  };
}
